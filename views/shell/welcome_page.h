#pragma once

#include <QWidget>

#include "views/shell/project_files.h"

namespace weft {

/// Ways to begin: a new design, an empty canvas, an example or a recent project.
class WelcomePage : public QWidget {
 public:
  explicit WelcomePage(ProjectFiles& files);
};

}  // namespace weft

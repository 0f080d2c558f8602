#pragma once

#include "views/shell/project_files.h"

namespace weft {

/// One page of requirements, with counts and cost that follow each keystroke.
void askForNewDesign(QWidget* window, ProjectFiles& files);

}  // namespace weft

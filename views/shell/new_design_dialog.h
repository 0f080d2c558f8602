#pragma once

#include "views/shell/project_files.h"

namespace weft {

/// A blueprint, a size and a site, with counts and cost that follow each keystroke.
void askForNewDesign(QWidget* window, ProjectFiles& files);

}  // namespace weft

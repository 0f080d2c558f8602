#pragma once

#include "views/document/document.h"

namespace weft {

/// Asks for a file, and makes its step the project's job.
void askForOwnWorkload(Document& document, QWidget* window);

}  // namespace weft

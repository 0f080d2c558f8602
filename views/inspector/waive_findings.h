#pragma once

#include "views/document/document.h"

namespace weft {

/// Asks why the finding is acceptable, or reopens it if it was waived.
void toggleWaiver(Document& document, QWidget* parent, const Finding& finding);

}  // namespace weft

#pragma once

#include "views/document/document.h"

namespace weft {

/// The out-of-band address plan.
QWidget* makeManagementView(Document& document);

}  // namespace weft

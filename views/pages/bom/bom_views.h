#pragma once

#include "views/widgets/results_page.h"

namespace weft {

QWidget* makeLinesView(Document& document);
QWidget* makeOwnershipView(Document& document);

}  // namespace weft

#pragma once

#include "views/widgets/figure_view.h"

namespace weft {

QWidget* makeLinesView(Document& document);
QWidget* makeGrowthView(Document& document);
QWidget* makeOwnershipView(Document& document);

}  // namespace weft

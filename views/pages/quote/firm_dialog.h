#pragma once

#include <QWidget>

#include "views/document/document.h"

namespace weft {

/// What is kept between projects, beside what this project has.
void showFirmData(Document& document, QWidget* parent);

}  // namespace weft

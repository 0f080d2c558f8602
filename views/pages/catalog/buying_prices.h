#pragma once

#include <QCheckBox>

#include "views/document/document.h"

namespace weft {

/// Asks for buying prices in the whole window. It is out of sight while presenting.
QWidget* makeBuyingToggle(Document& document);

/// A list price is a secret only where a discount or a margin could be worked out from it.
bool hidesListPrices(const Document& document);

}  // namespace weft

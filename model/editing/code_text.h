#pragma once

#include <vector>

#include "model/catalog/ordering_code.h"

/// A part's ordering codes as one line of text: "X-3 3m; X-5 5m", or "Y-F port-intake ac".
/// A word that starts with "=" is the code's alias.
namespace weft {

QString codesText(const std::vector<OrderingCode>& codes);
/// Throws InputError.
std::vector<OrderingCode> parseCodes(const QString& text);

}  // namespace weft

#pragma once

#include <QWidget>

#include "views/document/document.h"

namespace weft {

/// Changes or removes the user's own line of this name, or with no name adds one.
void editOwnLine(Document& document, QWidget* parent, const QString& name = {});

/// As the user's locale writes numbers; nothing for empty text. Throws InputError.
std::optional<double> amountInWindow(const QString& typed);
QString textOfAmount(std::optional<double> amount);

}  // namespace weft

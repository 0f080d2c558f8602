#pragma once

#include <QWidget>

#include "views/document/document.h"

namespace weft {

/// Empty if the user cancels.
QString askTopologyPath(QWidget* parent, const QString& title);

/// Shows what the file would become. The project changes only once the user agrees.
void importInteractively(Document& document, QWidget* parent, const QString& path);

}  // namespace weft

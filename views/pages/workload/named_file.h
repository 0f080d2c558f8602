#pragma once

#include <QWidget>

#include "views/document/document.h"

namespace weft {

/// Shows the file that one of these settings names in the preview, and applies them if the user
/// takes it.
void setWithPreview(Document& document, QWidget* window, const QString& title,
                    const std::vector<Assignment>& assignments);

}  // namespace weft

#pragma once

#include <QWidget>

#include "views/document/document.h"
#include "views/document/latest_task.h"

namespace weft {

/// As one step of the history, worked out in the background, since a fix may count a large design
/// several times. `control` is disabled until then, and outlives the task. A notice says what
/// became of a drawing. If the design has changed meanwhile, nothing is done.
void applyFixTo(Document& document, const QString& title, const Document::Edit& fix,
                LatestTask& task, QWidget& control);

}  // namespace weft

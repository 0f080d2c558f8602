#pragma once

#include <QWidget>

#include "views/document/document.h"

namespace weft {

/// The tabs of the Tests page. Each follows the document by itself.
QWidget* makeSixTestsView(Document& document);
QWidget* makeFailuresView(Document& document);

}  // namespace weft

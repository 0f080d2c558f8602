#pragma once

#include <QWidget>

#include "views/document/document.h"

namespace weft {

/// Shows that a file of requests or of measurements is being read, or why that failed. The Serving
/// page holds one, through which the commands below and dropped files are read in the background.
QWidget* makeServingFileStatus();

void askForRequests(Document& document, QWidget* window);
void askForMeasuredRun(Document& document, QWidget* window);

}  // namespace weft

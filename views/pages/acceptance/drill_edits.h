#pragma once

#include "model/editing/drills.h"
#include "views/document/document.h"

class QWidget;

namespace weft {

/// Each of these is one step of the history, and tells the user of what it refuses.

void toggleFailureIn(Document& document, const Failure& failure);
/// Replaces the failures in force, and shows the first on the canvas.
void putInForce(Document& document, const Drill& drill);
void repairEverything(Document& document);
void askToSaveDrill(Document& document, QWidget* parent);

/// Throws InputError while it is an edit behind.
const Inventory& currentInventory(const Document& document);

/// Selects the device or the first link, and draws the links over all others.
void showOnCanvas(Document& document, std::optional<int> device, std::vector<int> links);

}  // namespace weft

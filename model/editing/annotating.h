#pragma once

#include "model/design/scenario.h"

namespace weft {

/// Throws InputError if the note lacks what its kind needs, or is past a limit.
void storeNote(Scenario& scenario, const ItemId& id, Note note);
/// Throws InputError if there is no such note.
void removeNote(Scenario& scenario, const ItemId& id);

/// From a group's name, a device ("spine-3"), a range ("server-1..8"), or the links between two
/// groups or devices ("leaf:spine", "leaf-1:spine-2"). Throws InputError.
Attachment attachmentNamed(const Design& design, const QString& name);
/// As attachmentNamed() reads it; the bare id of an item that is gone.
QString attachmentName(const Design& design, const Attachment& attachment);

}  // namespace weft

#pragma once

#include "model/design/scenario.h"

namespace weft {

/// Moves a group or a note on the canvas; any other item stays.
inline void moveItem(Scenario& scenario, const ItemId& id, QPointF shift) {
  Layout& layout = scenario.layout;
  if (const auto note = layout.notes.find(id); note != layout.notes.end()) {
    Note& moved = note->second;
    moved.position += shift;
    const bool hasFreeEnd = moved.kind == NoteKind::Arrow || moved.kind == NoteKind::Zone;
    if (hasFreeEnd && moved.on.empty() && moved.endOn.empty()) moved.end += shift;
  } else if (scenario.design.group(id) != nullptr) {
    layout.offsets[id] += shift;
    if (layout.offsets[id].isNull()) layout.offsets.erase(id);
  }
}

}  // namespace weft

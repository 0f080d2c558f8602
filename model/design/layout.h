#pragma once

#include <map>

#include <QPointF>

#include "model/design/design.h"

namespace weft {

struct Note {
  QString text;
  QPointF position;

  bool operator==(const Note&) const = default;
};

/// Where things are on the canvas. It is kept apart from the Design, so moving evaluates nothing.
struct Layout {
  std::map<ItemId, QPointF> offsets;  ///< of groups moved by hand, from their automatic place
  std::map<ItemId, Note> notes;

  [[nodiscard]] ItemId newNoteId() const {
    int number = 1;
    while (notes.contains({"note." + QString::number(number)})) ++number;
    return {"note." + QString::number(number)};
  }

  bool operator==(const Layout&) const = default;
};

}  // namespace weft

#pragma once

#include <map>

#include <QPointF>

#include "model/design/design.h"

namespace weft {

enum class NoteKind { Text, Zone, Arrow, LinkLabel };
constexpr auto enumNames(NoteKind /*unused*/) {
  return std::array{"text", "zone", "arrow", "link-label"};
}

/// What an annotation follows.
struct Attachment {
  ItemId item;  ///< a group or a bundle
  /// Ordinals: of a group, the leftmost and the rightmost device; of a bundle, the lower and the
  /// upper device of one link. Empty for the whole item.
  std::optional<std::pair<int, int>> devices;

  bool operator==(const Attachment&) const = default;
};

/// An annotation. Each of its points is an offset from what it is attached to, or else a place on
/// the canvas.
struct Note {
  QString text;
  QPointF position;  ///< a text's or a zone's top left corner, an arrow's tail, a label's middle
  NoteKind kind = NoteKind::Text;
  std::vector<Attachment> on;  ///< a zone surrounds all of these
  QPointF end;                 ///< an arrow's head, or the other corner of an unattached zone
  std::vector<Attachment> endOn;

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

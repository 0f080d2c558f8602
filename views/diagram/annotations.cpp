#include "views/diagram/annotations.h"

#include <algorithm>
#include <cmath>

#include <QTransform>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/physical/fabric/given_names.h"

namespace weft {
namespace {

constexpr double widestNoteText = 190;
// How far, in pixels, the pointer may miss a line.
constexpr double reachOfArrow = 8;
constexpr double reachOfOutline = 14;
constexpr double reachOfLinkLabel = 40;
constexpr QMarginsF zoneMargins(7, 24, 7, 7);

QRectF movedInto(QRectF rect, const QRectF& area) {
  rect.moveLeft(std::max(area.left(), std::min(rect.left(), area.right() - rect.width())));
  rect.moveTop(std::max(area.top(), std::min(rect.top(), area.bottom() - rect.height())));
  return rect;
}

QPointF nearestIn(const QRectF& rect, QPointF point) {
  return {std::clamp(point.x(), rect.left(), rect.right()),
          std::clamp(point.y(), rect.top(), rect.bottom())};
}

QSizeF sizeOfText(const Note& note) {
  if (note.text.isEmpty()) return {0, 0};
  const TextStyle style = noteStyle(note.kind);
  const QStringList lines = wrapText(note.text, style, widestNoteText);
  double width = 0;
  for (const QString& line : lines) width = std::max(width, textWidth(line, style));
  return {width + 2 * notePadding.x() + 1,
          countOf(lines) * style.lineHeight() + 2 * notePadding.y()};
}

/// A group that has shrunk may have none of the devices that were meant.
bool isStillThere(const Attachment& attachment, const Group& group) {
  return !attachment.devices ||
         std::min(attachment.devices->first, attachment.devices->second) < group.count;
}

/// Behind the tail, so that the words never hide the shaft.
QRectF behindTail(QRectF words, const QLineF& arrow) {
  words.moveCenter(arrow.p1());
  if (std::abs(arrow.dx()) > 2 * std::abs(arrow.dy()))
    return words.translated(std::copysign(words.width() / 2, -arrow.dx()), 0);
  return words.translated(0, words.height() / (arrow.dy() >= 0 ? -2 : 2));
}

/// Text keeps its size on a lower page, where it could come to lie on its device.
QRectF clearOf(QRectF words, const QRectF& device) {
  constexpr double gap = 6;
  if (!words.intersects(device)) return words;
  if (words.center().y() < device.center().y() && device.top() > words.height() + gap) {
    words.moveBottom(device.top() - gap);
  } else {
    words.moveTop(device.bottom() + gap);
  }
  return words;
}

/// An arrow that points at a label ends at its outline.
void endAtLabels(NoteMark& arrow, const std::vector<NoteMark>& notes) {
  for (const NoteMark& label : notes) {
    const QRectF outline = label.rect.adjusted(-2, -2, 2, 2);
    if (label.kind != NoteKind::LinkLabel || outline.contains(arrow.line.p1())) continue;
    while (outline.contains(arrow.line.p2())) arrow.line.setLength(arrow.line.length() * 0.99);
  }
}

/// Turns an annotation's points into pixels, and back.
class NotePlacer {
 public:
  NotePlacer(const Sight& sight, const Marks& marks)
      : sight_(sight),
        marks_(marks),
        page_(QRectF({}, sight.viewport.size()).adjusted(3, 3, -3, -3)),
        stretch_(QTransform::fromScale(sight.viewport.plot().width() / nominalPage.width(),
                                       sight.viewport.size().height() / nominalPage.height())) {}

  [[nodiscard]] std::optional<NoteMark> mark(const Note& note) const {
    const std::optional<QRectF> area = areaOf(note.on);
    const std::optional<QRectF> endArea = areaOf(note.endOn);
    if ((!note.on.empty() && !area) || (!note.endOn.empty() && !endArea)) return {};
    NoteMark result{.text = note.text, .kind = note.kind};
    const QPointF start = pixelOf(note.position, area);
    result.rect = {start, sizeOfText(note)};
    if (note.kind == NoteKind::Zone) {
      const QRectF zone = area ? (*area + zoneMargins).translated(stretch_.map(note.position))
                               : QRectF(start, pixelOf(note.end, {})).normalized();
      result.rect = zone & page_;
      if (const QString exact = rangesInsideBoxes(note.on); !exact.isEmpty())
        result.text = note.text.isEmpty() ? exact : note.text + " · " + exact;
      return result.rect.isEmpty() ? std::nullopt : std::optional(result);
    }
    if (!area && !endArea && !sight_.viewport.isFitted() && !page_.contains(start)) return {};
    if (note.kind == NoteKind::Arrow) {
      const QPointF head = pixelOf(note.end, endArea);
      const QPointF tail = endArea && !area ? head + stretch_.map(note.position) : start;
      const bool isAtWhole = endArea && note.end.isNull();
      result.line = {nearestIn(page_, tail), nearestIn(page_, head)};
      if (isAtWhole) result.line.setP2(nearestIn(*endArea, {head.x(), result.line.y1()}));
      result.rect = behindTail(result.rect, result.line);
    } else if (note.kind == NoteKind::LinkLabel) {
      const WireMark* wire = note.on.empty() ? nullptr : wireOf(note.on.front());
      result.rect.moveCenter(wire != nullptr ? wire->nearestTo(start) : start);
    } else if (area) {
      result.rect = clearOf(result.rect, *area);
    }
    result.rect = movedInto(result.rect, page_);
    if (note.kind == NoteKind::Text && area && !result.rect.intersects(*area)) {
      const QPointF target = nearestIn(*area, result.rect.center());
      result.line = {nearestIn(result.rect, target), target};
    }
    return result;
  }

  /// Nothing if none of them is in sight.
  [[nodiscard]] std::optional<QRectF> areaOf(const std::vector<Attachment>& attachments) const {
    QRectF area;
    for (const Attachment& attachment : attachments) {
      const PlacedGroup* placed = sight_.arrangement.find(attachment.item);
      if (placed == nullptr) {
        if (const WireMark* wire = wireOf(attachment))
          area |= QRectF(wire->middle() - QPointF(0.5, 0.5), QSizeF(1, 1));
        continue;
      }
      if (!isStillThere(attachment, placed->group)) continue;
      const int last = placed->group.count - 1;
      const auto [left, right] = attachment.devices.value_or(std::pair(0, last));
      const int one = placed->placeOf(std::min(left, last));
      const int other = placed->placeOf(std::min(right, last));
      for (const NodeMark& node : marks_.nodes) {
        if (node.placed == placed && node.places.end() > std::min(one, other) &&
            node.places.first <= std::max(one, other))
          area |= node.rect.adjusted(0, 0, 0, node.isRack ? rackLabelHeight - 6 : 0);
      }
    }
    return area.isNull() ? std::nullopt : std::optional(area);
  }

  [[nodiscard]] QPointF pixelOf(QPointF stored, const std::optional<QRectF>& area) const {
    if (area) return area->center() + stretch_.map(stored);
    return {sight_.viewport.toPixels(stored).x(), stretch_.map(stored).y()};
  }

  [[nodiscard]] QPointF stored(QPointF pixel, const std::vector<Attachment>& on) const {
    if (const auto area = areaOf(on)) return offsetOf(pixel - area->center());
    return {sight_.viewport.toCanvas(pixel).x(), offsetOf(pixel).y()};
  }

  [[nodiscard]] QPointF offsetOf(QPointF pixels) const { return stretch_.inverted().map(pixels); }

  [[nodiscard]] std::vector<Attachment> nodeAt(QPointF pixel) const {
    const NodeMark* node = marks_.nodeAt(pixel);
    return node != nullptr ? std::vector{attachmentOf(*node->placed, node->places)}
                           : std::vector<Attachment>{};
  }

  [[nodiscard]] std::vector<Attachment> wireNear(QPointF pixel, double reach) const {
    const auto distanceTo = [&](const WireMark& line) {
      return QLineF(line.nearestTo(pixel), pixel).length();
    };
    const auto wire = std::ranges::min_element(marks_.wires, {}, distanceTo);
    if (wire == marks_.wires.end() || distanceTo(*wire) > reach) return {};
    if (wire->links == 0) return {{wire->bundle->id}};
    const Fabric& fabric = sight_.wires->fabric();
    const Link& link = fabric.links[wire->worstLink];
    return {{wire->bundle->id, std::pair(fabric.devices[link.lower.device].ordinal,
                                         fabric.devices[link.upper.device].ordinal)}};
  }

  [[nodiscard]] std::vector<Attachment> anythingAt(QPointF pixel) const {
    if (std::vector<Attachment> node = nodeAt(pixel); !node.empty()) return node;
    if (std::vector<Attachment> marked = markedAt(pixel); !marked.empty()) return marked;
    return wireNear(pixel, reachOfArrow);
  }

  [[nodiscard]] std::vector<Attachment> nodesIn(const QRectF& band) const {
    std::map<const PlacedGroup*, IndexRange> places;
    for (const NodeMark& node : marks_.nodes) {
      if (!band.contains(node.rect.center())) continue;
      IndexRange& range = places.try_emplace(node.placed, node.places).first->second;
      range.count = node.places.end() - range.first;
    }
    std::vector<Attachment> found;
    found.reserve(places.size());
    for (const auto& [placed, range] : places) found.push_back(attachmentOf(*placed, range));
    return found;
  }

 private:
  /// What a link label there follows, or a zone whose outline is there.
  [[nodiscard]] std::vector<Attachment> markedAt(QPointF pixel) const {
    const QMarginsF reach = QMarginsF(1, 1, 1, 1) * reachOfOutline;
    const std::map<ItemId, Note>& notes = sight_.scenario.layout.notes;
    for (const NoteMark& shown : marks_.notes) {
      const bool isHit = shown.kind == NoteKind::LinkLabel ||
                         (shown.kind == NoteKind::Zone && !(shown.rect - reach).contains(pixel));
      if (isHit && (shown.rect + reach).contains(pixel) && notes.contains(shown.id))
        return notes.at(shown.id).on;
    }
    return {};
  }

  /// An outline goes around whole boxes, so where it holds more than is meant, words say what is.
  [[nodiscard]] QString rangesInsideBoxes(const std::vector<Attachment>& attachments) const {
    QStringList ranges;
    for (const Attachment& on : attachments) {
      const PlacedGroup* placed = sight_.arrangement.find(on.item);
      if (placed == nullptr || !on.devices) continue;
      const int first = std::min(on.devices->first, placed->group.count - 1);
      const int last = std::min(on.devices->second, placed->group.count - 1);
      const NodeMark* left = marks_.nodeOf(on.item, first);
      const NodeMark* right = marks_.nodeOf(on.item, last);
      if ((left == nullptr || left->firstOrdinal() == first) &&
          (right == nullptr || right->lastOrdinal() == last))
        continue;
      const GivenNameLookup given(sight_.scenario);
      const QString name = given.device(placed->group, first);
      ranges << (first == last ? name
                               : Tr::tr("%1 to %2").arg(name, given.device(placed->group, last)));
    }
    return ranges.join(", ");
  }

  /// All of a group stays all of it as it grows.
  static Attachment attachmentOf(const PlacedGroup& placed, IndexRange places) {
    if (places.count == placed.group.count) return {placed.group.id};
    return {placed.group.id,
            std::pair(placed.ordinalAt(places.first), placed.ordinalAt(places.end() - 1))};
  }

  /// The line of its own link, or else the middle one of its bundle.
  [[nodiscard]] const WireMark* wireOf(const Attachment& attachment) const {
    if (attachment.devices) {
      const WireMark* own =
          marks_.wireOf(attachment.item, attachment.devices->first, attachment.devices->second);
      if (own != nullptr || !sight_.viewport.isFitted()) return own;
    }
    std::vector<const WireMark*> lines;
    for (const WireMark& wire : marks_.wires) {
      if (wire.bundle->id == attachment.item) lines.push_back(&wire);
    }
    return lines.empty() ? nullptr : lines[lines.size() / 2];
  }

  const Sight& sight_;
  const Marks& marks_;
  QRectF page_;
  QTransform stretch_;  ///< from the nominal page to this one
};

bool isOrphan(const Note& note, const Design& design) {
  const auto areAllGone = [&](const std::vector<Attachment>& attachments) {
    return !attachments.empty() && std::ranges::none_of(attachments, [&](const Attachment& one) {
      const Group* group = design.group(one.item);
      return group != nullptr ? isStillThere(one, *group) : design.bundle(one.item) != nullptr;
    });
  };
  return areAllGone(note.on) || areAllGone(note.endOn);
}

/// Its words alone, in the bottom right corner.
Note orphanAt(const Note& note, int number) {
  return {note.text.isEmpty() ? Tr::tr("What this marked has been deleted.") : note.text,
          {nominalPage.width() / 2, nominalPage.height() - 56.0 * (number + 1)}};
}

}  // namespace

TextStyle noteStyle(NoteKind kind) {
  return {kind == NoteKind::LinkLabel ? 11.0 : 12.0, ink.text, kind != NoteKind::Text};
}

std::optional<NoteMark> markOfNote(const Note& note, const Sight& sight, const Marks& marks) {
  return NotePlacer(sight, marks).mark(note);
}

std::vector<NoteMark> layNotes(const Sight& sight, const Marks& marks) {
  const NotePlacer placer(sight, marks);
  std::vector<NoteMark> notes;
  int orphans = 0;
  for (const auto& [id, note] : sight.scenario.layout.notes) {
    auto mark =
        placer.mark(isOrphan(note, sight.scenario.design) ? orphanAt(note, orphans++) : note);
    if (!mark) continue;
    mark->id = id;
    notes.push_back(*mark);
  }
  for (NoteMark& note : notes) {
    if (note.kind == NoteKind::Arrow) endAtLabels(note, notes);
  }
  std::ranges::stable_partition(notes,
                                [](const NoteMark& note) { return note.kind == NoteKind::Zone; });
  return notes;
}

Note noteBetween(NoteKind kind, QPointF from, QPointF to, const Sight& sight, const Marks& marks) {
  const NotePlacer placer(sight, marks);
  Note note{.kind = kind};
  switch (kind) {
    case NoteKind::Text:
      note.on = placer.nodeAt(from);
      // Beside a device, not on it.
      note.position =
          placer.stored(marks.nodeAt(to) != nullptr ? to + QPointF(24, -62) : to, note.on);
      break;
    case NoteKind::LinkLabel:
      note.on = placer.wireNear(from, reachOfLinkLabel);
      if (note.on.empty()) throw InputError(Tr::tr("Click on a link, or near one, to label it."));
      note.position = placer.stored(from, note.on);
      break;
    case NoteKind::Zone:
      note.on = placer.nodesIn(QRectF(from, to).normalized());
      if (!note.on.empty()) break;
      note.position = placer.stored(from, {});
      note.end = placer.stored(to, {});
      break;
    case NoteKind::Arrow:
      note.on = placer.nodeAt(from);
      note.endOn = placer.anythingAt(to);
      note.end = placer.stored(to, note.endOn);
      note.position = note.on.empty() && !note.endOn.empty() ? placer.offsetOf(from - to)
                                                             : placer.stored(from, note.on);
      break;
  }
  return note;
}

Note noteDragged(const Note& note, QPointF from, QPointF to, const Sight& sight,
                 const Marks& marks) {
  constexpr double grip = 14;
  const NotePlacer placer(sight, marks);
  const QPointF shift = to - from;
  if (isOrphan(note, sight.scenario.design)) return {orphanAt(note, 0).text, placer.stored(to, {})};
  std::optional<NoteMark> mark = placer.mark(note);
  if (!mark) return note;
  if (note.kind == NoteKind::Arrow) endAtLabels(*mark, marks.notes);
  Note moved = note;
  if (note.kind == NoteKind::Text) {
    moved.position = placer.stored(mark->rect.topLeft() + shift, note.on);
  } else if (note.kind == NoteKind::LinkLabel) {
    moved.position = placer.stored(mark->rect.center() + shift, note.on);
  } else if (note.kind == NoteKind::Zone) {
    const QRectF rect = mark->rect.translated(shift);
    moved = noteBetween(note.kind, rect.topLeft(), rect.bottomRight(), sight, marks);
  } else {
    const bool isHead = QLineF(from, mark->line.p2()).length() <= grip;
    const bool isTail = mark->rect.contains(from) || QLineF(from, mark->line.p1()).length() <= grip;
    moved = noteBetween(note.kind, mark->line.p1() + (isHead ? QPointF() : shift),
                        mark->line.p2() + (isTail && !isHead ? QPointF() : shift), sight, marks);
  }
  moved.text = note.text;
  return moved;
}

}  // namespace weft

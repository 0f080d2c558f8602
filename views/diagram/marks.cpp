#include "views/diagram/marks.h"

#include <algorithm>

#include "views/diagram/annotations.h"

namespace weft {
namespace {

double distanceBetween(QPointF one, QPointF other) {
  return QLineF(one, other).length();
}

template <class Mark, class Test>
const Mark* lastMarkWhere(const std::vector<Mark>& marks, Test test) {
  const auto found = std::find_if(marks.rbegin(), marks.rend(), test);
  return found == marks.rend() ? nullptr : &*found;
}

}  // namespace

QPointF nearestOn(const QLineF& line, QPointF point) {
  const QPointF along = line.p2() - line.p1();
  const double squared = std::max(1e-9, QPointF::dotProduct(along, along));
  return line.pointAt(
      std::clamp(QPointF::dotProduct(point - line.p1(), along) / squared, 0.0, 1.0));
}

QList<QPointF> WireMark::points() const {
  return detour.isEmpty() ? QList<QPointF>{line.p1(), line.p2()} : QList<QPointF>(detour);
}

QPointF WireMark::middle() const {
  return detour.isEmpty() ? line.center()
                          : (detour[(detour.size() - 1) / 2] + detour[detour.size() / 2]) / 2;
}

QPointF WireMark::nearestTo(QPointF pixel) const {
  QPointF nearest = detour.isEmpty() ? nearestOn(line, pixel) : detour.front();
  for (int i = 1; i < detour.size(); ++i) {
    const QPointF point = nearestOn({detour[i - 1], detour[i]}, pixel);
    if (distanceBetween(point, pixel) < distanceBetween(nearest, pixel)) nearest = point;
  }
  return nearest;
}

bool NoteMark::isHitBy(QPointF pixel) const {
  constexpr double reach = 5;
  if (kind == NoteKind::Zone) {
    const QRectF title(rect.topLeft(), QSizeF(textWidth(text, noteStyle(kind)) + 16, 22));
    return title.contains(pixel) || (rect.adjusted(-reach, -reach, reach, reach).contains(pixel) &&
                                     !rect.adjusted(reach, reach, -reach, -reach).contains(pixel));
  }
  return rect.contains(pixel) ||
         (kind == NoteKind::Arrow && distanceBetween(nearestOn(line, pixel), pixel) <= reach);
}

const NoteMark* Marks::noteAt(QPointF pixel) const {
  return lastMarkWhere(notes, [&](const NoteMark& note) { return note.isHitBy(pixel); });
}

const NodeMark* Marks::nodeAt(QPointF pixel) const {
  return lastMarkWhere(nodes, [&](const NodeMark& node) {
    return node.rect.adjusted(-2, -2, 2, node.isRack ? rackLabelHeight : 2).contains(pixel);
  });
}

const WireMark* Marks::wireAt(QPointF pixel) const {
  const WireMark* nearest = nullptr;
  double least = 4;
  for (const WireMark& wire : wires) {
    const double distance = distanceBetween(wire.nearestTo(pixel), pixel);
    if (distance < least) {
      least = distance;
      nearest = &wire;
    }
  }
  return nearest;
}

const NodeMark* Marks::nodeOf(const ItemId& group, int ordinal) const {
  return lastMarkWhere(nodes, [&](const NodeMark& node) {
    return node.placed->group.id == group && ordinal < node.placed->group.count &&
           node.holds(node.placed->placeOf(ordinal));
  });
}

QRectF Marks::areaOf(const ItemId& group) const {
  QRectF area;
  for (const NodeMark& node : nodes) {
    if (node.placed->group.id == group) area |= node.rect;
  }
  return area;
}

const WireMark* Marks::wireOf(const ItemId& bundle, int lower, int upper) const {
  const auto ofBundle = [&](const WireMark& wire) { return wire.bundle->id == bundle; };
  const WireMark* any = lastMarkWhere(wires, ofBundle);
  if (any == nullptr) return nullptr;
  const NodeMark* from = nodeOf(any->bundle->lower, lower);
  const NodeMark* to = nodeOf(any->bundle->upper, upper);
  const auto endsAt = [this](WireMark::End end, const NodeMark* node) {
    if (end.zone >= 0) return node != nullptr && zones[end.zone].rect.contains(node->rect.center());
    return end.node >= 0 ? &nodes[end.node] == node : node == nullptr;
  };
  return lastMarkWhere(wires, [&](const WireMark& wire) {
    return ofBundle(wire) && endsAt(wire.lower, from) && endsAt(wire.upper, to);
  });
}

const WireMark* Marks::wireOfLink(const Fabric& fabric, int link) const {
  if (link < 0 || link >= std::ssize(fabric.links)) return nullptr;
  if (const WireMark* own =
          lastMarkWhere(wires, [&](const WireMark& wire) { return wire.worstLink == link; }))
    return own;
  const Link& ends = fabric.links[link];
  return wireOf(fabric.design.bundles[ends.bundle].id, fabric.devices[ends.lower.device].ordinal,
                fabric.devices[ends.upper.device].ordinal);
}

Marks layMarks(const Sight& sight) {
  Marks marks{layZones(sight), layNodes(sight)};
  marks.wires = layWires(sight, marks);
  marks.notes = layNotes(sight, marks);
  return marks;
}

}  // namespace weft

#include "model/core/integers.h"
#include "views/canvas/quick_painting.h"
#include "views/canvas/scene.h"
#include "views/style/theme.h"

namespace weft {
namespace {

/// Around each group's nodes, or around each run of them where they stand apart. Groups that share
/// a box share an outline.
std::vector<QRectF> outlinesOf(const Marks& marks, const std::set<ItemId>& groups) {
  constexpr double widestGap = 130;
  std::vector<QRectF> outlines;
  const NodeMark* last = nullptr;
  for (const NodeMark& node : marks.nodes) {
    if (!groups.contains(node.placed->group.id)) continue;
    const double gap = last != nullptr ? node.rect.left() - last->rect.right() : 0;
    if (last == nullptr ||
        (last->placed == node.placed ? gap > widestGap : last->whole != node.whole || gap > 1))
      outlines.push_back(node.rect);
    outlines.back() |= node.rect.adjusted(0, 0, 0, node.isRack ? rackLabelHeight - 2 : 0);
    last = &node;
  }
  return outlines;
}

void outlineNote(QPainter& painter, const NoteMark& note) {
  painter.setBrush(Qt::NoBrush);
  if (!note.rect.isEmpty()) painter.drawRoundedRect(note.rect.adjusted(-3, -3, 3, 3), 6, 6);
  if (note.kind != NoteKind::Arrow) return;
  for (const QPointF end : {note.line.p1(), note.line.p2()}) painter.drawEllipse(end, 4, 4);
}

}  // namespace

void paintEmphasis(QPainter& painter, const Scene& scene) {
  constexpr int mostTraced = 400;
  if (scene.wires == nullptr) return;
  const Fabric& fabric = scene.wires->fabric();
  const Selection& selection = scene.document.selection();
  const Palette& palette = *theme().palette;
  Drawing lines;
  for (const WireMark& wire : scene.marks.wires) {
    if (!selection.member && selection.contains(wire.bundle->id))
      lines.line(wire.points(), palette.accent);
  }
  const std::vector<int>& links = scene.document.view().traced;
  std::set<const WireMark*> traced;
  for (int i = 0; i < countOf(links); i += ceilDiv(countOf(links), mostTraced)) {
    if (const WireMark* wire = scene.marks.wireOfLink(fabric, links[i])) traced.insert(wire);
  }
  for (const WireMark* wire : traced)
    lines.line(wire->points(), palette.accent, traced.size() > 60 ? 1 : 1.8);
  if (const WireMark* wire = scene.marks.wireOfLink(fabric, selection.linkIn(fabric).value_or(-1)))
    lines.line(wire->points(), palette.text, 2.6);
  paintQuickly(painter, lines);
}

void paintPorts(QPainter& painter, const Scene& scene) {
  if (scene.wires == nullptr) return;
  const Fabric& fabric = scene.wires->fabric();
  for (const NodeMark& node : scene.marks.nodes) {
    if (!node.showsPorts()) continue;
    const IndexRange devices = fabric.devicesOf(node.placed->group.id);
    if (node.firstOrdinal() >= devices.count) continue;
    const int device = devices.first + node.firstOrdinal();
    const int cages = fabric.devices[device].part->mainBank().cages;
    const int rows = cages > 16 ? 2 : 1;
    const double width = (node.whole.width() - 10) / ceilDiv(cages, rows);
    for (int cage = 0; cage < cages; ++cage) {
      const auto [column, row] = std::div(cage, rows);
      const QRectF port(node.whole.left() + 5 + column * width,
                        node.whole.bottom() - 1 - (rows - row) * 4, width - 1, 3);
      if (node.rect.contains(port))
        painter.fillRect(port.toRect(),
                         withAlpha(Qt::white, cage < scene.wires->cagesUsed[device] ? 0.95 : 0.25));
    }
  }
}

void paintSelection(QPainter& painter, const Scene& scene) {
  const Selection& selection = scene.document.selection();
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(theme().accent, 1.5));
  const std::set<ItemId> items(selection.items.begin(), selection.items.end());
  for (const QRectF& outline : outlinesOf(scene.marks, items))
    painter.drawRoundedRect(outline.adjusted(-4, -4, 4, 4), 7, 7);
  for (const NoteMark& note : scene.marks.notes) {
    if (selection.contains(note.id)) outlineNote(painter, note);
  }
  if (!selection.member) return;
  const NodeMark* node = scene.marks.nodeOf(selection.items.front(), *selection.member);
  painter.setPen(QPen(theme().text, 2));
  if (node != nullptr && node->placed->group.count > 1)
    painter.drawRoundedRect(node->rect.adjusted(-1, -1, 1, 1), 6, 6);
}

void paintCrosses(QPainter& painter, const Scene& scene) {
  painter.setPen(QPen(theme().bad, 2.5, Qt::SolidLine, Qt::RoundCap));
  painter.setBrush(theme().card);
  for (const Selection& item : scene.document.view().crossedOut) {
    std::optional<QPointF> centre;
    if (const NodeMark* node = scene.marks.nodeOf(item.items.front(), item.member.value_or(0))) {
      centre = node->rect.topRight() + QPointF(-4, 3);
    } else if (scene.wires != nullptr) {
      const Fabric& fabric = scene.wires->fabric();
      if (const WireMark* wire = scene.marks.wireOfLink(fabric, item.linkIn(fabric).value_or(-1)))
        centre = wire->middle();
    }
    if (!centre) continue;
    painter.drawEllipse(*centre, 9, 9);
    painter.drawLine(*centre + QPointF(-3.5, -3.5), *centre + QPointF(3.5, 3.5));
    painter.drawLine(*centre + QPointF(-3.5, 3.5), *centre + QPointF(3.5, -3.5));
  }
}

}  // namespace weft

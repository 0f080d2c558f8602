#include "model/core/format.h"
#include "model/core/integers.h"
#include "views/canvas/node_labels.h"
#include "views/canvas/scene.h"
#include "views/style/theme.h"

namespace weft {
namespace {

constexpr double leastPixelsForPorts = 140;

/// Only the caps are smoothed: Qt hands a taller shape to other threads and waits for them.
void fillRounded(QPainter& painter, const QRect& box, const QColor& colour) {
  constexpr int radius = 4;
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  for (const int top : {box.top(), box.bottom() + 1 - 2 * radius})
    painter.drawRoundedRect(QRectF(box.left(), top, box.width(), 2 * radius), radius, radius);
  painter.fillRect(box.adjusted(0, radius, 0, -radius), colour);
}

QColor fillOf(const Group& group) {
  if (!isSwitch(group.role)) return theme().server;
  if (group.role == Role::Leaf) return theme().of(group.network);
  return group.network == Network::Compute ? theme().spine : theme().of(group.network).darker(135);
}

void paintPorts(QPainter& painter, const Scene& scene, const NodeMark& node) {
  const Fabric& fabric = scene.wires->fabric();
  const IndexRange devices = fabric.devicesOf(node.placed->group.id);
  if (node.devices.first >= devices.count) return;
  const int device = devices.first + node.devices.first;
  const int cages = fabric.devices[device].part->mainBank().cages;
  const int rows = cages > 16 ? 2 : 1;
  const double width = (node.rect.width() - 8) / ceilDiv(cages, rows);
  const double height = std::min(7.0, node.rect.height() / 6);
  for (int cage = 0; cage < cages; ++cage) {
    const auto [column, row] = std::div(cage, rows);
    painter.fillRect(QRectF(node.rect.left() + 4 + column * width,
                            node.rect.bottom() - 3 - (rows - row) * (height + 1), width - 1, height)
                         .toRect(),
                     withAlpha(Qt::white, cage < scene.wires->cagesUsed[device] ? 0.95 : 0.25));
  }
}

void paintSelection(QPainter& painter, const Scene& scene) {
  const Selection& selection = scene.document.selection();
  const QRectF visible = scene.viewport.visible();
  const QRectF canvas({-20, -20}, scene.viewport.size() + QSizeF(40, 40));
  painter.setBrush(Qt::NoBrush);
  painter.setFont(uiFont(11, QFont::DemiBold));
  for (const ItemId& id : selection.items) {
    const PlacedGroup* placed = scene.arrangement.find(id);
    if (placed == nullptr) continue;
    painter.setPen(QPen(theme().accent, 1.5));
    const auto outline = [&](const QRectF& area, double margin) {
      const QRectF box = scene.viewport.toPixels(area).adjusted(-margin, -margin, margin, margin);
      painter.drawRoundedRect(box & canvas, 6, 6);
    };
    const IndexRange cells = placed->cellsBetween(visible.left(), visible.right());
    if (cells.count > 40) outline(placed->bounds, 5);
    for (int i = cells.first; i < cells.end() && cells.count <= 40; ++i)
      outline(placed->cells[i].rect, 5);
    if (selection.items.size() > 1) continue;
    const Part* part = scene.document.scenario().catalog.find(placed->group.part);
    const QString caption = formatCount(placed->group.count) + " × " + part->name();
    const QRectF all = scene.viewport.toPixels(placed->bounds);
    const QRectF label(std::max(96.0, all.left() - 4), all.top() - 21,
                       painter.fontMetrics().horizontalAdvance(caption) + 6, 14);
    painter.fillRect(label, withAlpha(theme().card, 0.9));
    painter.drawText(label, Qt::AlignCenter, caption);
    painter.setPen(QPen(theme().text, 2));
    if (selection.member && *selection.member < placed->group.count && placed->group.count > 1)
      outline(placed->deviceRect(*selection.member), 1.5);
  }
}

void paintCrosses(QPainter& painter, const Scene& scene) {
  painter.setPen(QPen(theme().bad, 2.5, Qt::SolidLine, Qt::RoundCap));
  for (const Selection& item : scene.document.view().crossedOut) {
    std::optional<QPointF> centre;
    const PlacedGroup* placed = scene.arrangement.find(item.items.front());
    if (placed != nullptr && item.member.value_or(0) < placed->group.count) {
      centre = scene.viewport.toPixels(placed->deviceRect(item.member.value_or(0))).center();
    } else if (const auto link =
                   scene.wires != nullptr ? item.linkIn(scene.wires->fabric()) : std::nullopt) {
      if (const auto mark =
              markOfLink(scene.arrangement, scene.wires->fabric(), *link, scene.viewport))
        centre = mark->line.center();
    }
    if (!centre) continue;
    painter.setBrush(theme().card);
    painter.drawEllipse(*centre, 9, 9);
    painter.drawLine(*centre + QPointF(-3.5, -3.5), *centre + QPointF(3.5, 3.5));
    painter.drawLine(*centre + QPointF(-3.5, 3.5), *centre + QPointF(3.5, -3.5));
  }
}

}  // namespace

void paintNodes(QPainter& painter, const Scene& scene) {
  painter.setFont(uiFont(11, QFont::Medium));

  NodeLabels labels(scene.document.scenario(), scene.arrangement);
  const QRectF canvas({-200, -200}, scene.viewport.size() + QSizeF(400, 400));
  for (const NodeMark& node : scene.marks.nodes) {
    const Group& group = node.placed->group;
    if (node.rect.width() < 14 || node.rect.height() < 10) {
      QRect sharp = node.rect.toRect();
      sharp.setWidth(std::max(1, sharp.width()));
      painter.fillRect(sharp, fillOf(group));
      continue;
    }
    fillRounded(painter, (node.rect & canvas).toRect(), fillOf(group));
    const bool hasPorts = node.devices.count == 1 && scene.wires != nullptr &&
                          node.rect.width() >= leastPixelsForPorts && node.rect.height() >= 30;
    if (hasPorts) paintPorts(painter, scene, node);
    painter.setPen(isSwitch(group.role) ? QColor(Qt::white) : theme().text);
    const QStaticText& label = shapedLabel(labels.take(node));
    painter.drawStaticText(
        (node.rect.center() -
         QPointF(label.size().width(), label.size().height() + (hasPorts ? 14 : 0)) / 2)
            .toPoint(),
        label);
  }
  paintSelection(painter, scene);
  paintCrosses(painter, scene);
}

}  // namespace weft

#include "model/core/tr.h"
#include "views/canvas/scene.h"
#include "views/style/theme.h"

namespace weft {

QRectF laneRect(const Lane& lane, const Viewport& viewport) {
  if (lane.network != Network::Compute && lane.state == Lane::State::Filled)
    return viewport.toPixels(lane.area);
  const QRectF plot = viewport.plot();
  const double scale = plot.width() / nominalPage.width();
  return {plot.center().x() + lane.area.left() * scale, lane.area.top(), lane.area.width() * scale,
          lane.area.height()};
}

void paintLanes(QPainter& painter, const Scene& scene, const Lane* underPart) {
  painter.setFont(uiFont(12, QFont::DemiBold));
  for (const Lane& lane : scene.arrangement.lanes) {
    const bool isTarget = &lane == underPart;
    const bool isEmpty = lane.state == Lane::State::Offered ||
                         (lane.state == Lane::State::Folded && underPart != nullptr);
    if (!isTarget && !isEmpty) continue;
    const double margin = std::min(6.0, lane.area.height() / 12);
    const QRectF area = laneRect(lane, scene.viewport).adjusted(3, margin, -3, -margin);
    const QColor ground =
        lane.state == Lane::State::Folded ? theme().card : QColor(Qt::transparent);
    painter.setPen(QPen(isTarget ? theme().accent : theme().wire, 0, Qt::DashLine));
    painter.setBrush(isTarget ? withAlpha(theme().accent, 0.1) : ground);
    painter.drawRoundedRect(area.toRect().toRectF().translated(0.5, 0.5), 8, 8);
    if (!isEmpty) continue;
    painter.setPen(isTarget ? theme().accent : theme().muted);
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, lane.title());
  }
  if (underPart != nullptr || !scene.scenario.design.groups.empty()) return;
  const QRectF middle = laneRect(scene.arrangement.computeLane(Role::Leaf), scene.viewport);
  painter.setFont(uiFont(13));
  painter.setPen(theme().muted);
  painter.drawText(
      middle.adjusted(70, middle.height() / 2 + 14, -70, 0), Qt::AlignHCenter | Qt::TextWordWrap,
      Tr::tr("Click \"+ Part\", drag servers and switches into the lanes, then connect them.\n"
             "Or type a number of GPUs on the right, and Weft draws the fabric."));
}

QRectF minimapRect(const Viewport& viewport) {
  if (viewport.isFitted()) return {};
  return {viewport.size().width() - 190, viewport.size().height() - 66, 180, 56};
}

void paintMinimap(QPainter& painter, const Scene& scene) {
  const QRectF map = minimapRect(scene.viewport);
  if (map.isEmpty()) return;
  painter.setPen(theme().wire);
  painter.setBrush(theme().card);
  painter.drawRoundedRect(map.adjusted(-3, -3, 3, 3), 5, 5);
  const QRectF all = scene.arrangement.bounds;
  const QTransform toMap =
      QTransform::fromTranslate(-all.left(), -all.top()) *
      QTransform::fromScale(map.width() / all.width(), map.height() / all.height()) *
      QTransform::fromTranslate(map.left(), map.top());
  for (const PlacedGroup& placed : scene.arrangement.groups) {
    const QColor colour =
        placed.group.role == Role::Server ? theme().server : theme().of(placed.group.network);
    if (!placed.cells.empty()) painter.fillRect(toMap.mapRect(placed.bounds), colour);
  }
  painter.setPen(QPen(theme().text, 1));
  painter.setBrush(withAlpha(theme().accent, 0.12));
  painter.drawRect(toMap.mapRect(scene.viewport.visible()).adjusted(-1, 0, 1, 0) & map);
}

void paintHint(QPainter& painter, QSizeF canvas, QPointF point, const QString& text,
               bool isRefusal) {
  painter.setFont(uiFont(12));
  QRectF box =
      painter.boundingRect(QRectF(0, 0, 280, 0), Qt::TextWordWrap, text).adjusted(0, 0, 20, 14);
  box.moveTo(std::max(4.0, std::min(point.x() + 16, canvas.width() - box.width() - 4)),
             point.y() + 20 + box.height() < canvas.height() ? point.y() + 20
                                                             : point.y() - 14 - box.height());
  painter.setPen(Qt::NoPen);
  painter.setBrush(isRefusal ? Theme::light().bad : Theme::light().text);
  painter.drawRoundedRect(box, 6, 6);
  painter.setPen(Qt::white);
  painter.drawText(box.adjusted(10, 7, -9, 0), Qt::TextWordWrap, text);
}

}  // namespace weft

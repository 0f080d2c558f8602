#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/canvas/scene.h"
#include "views/style/theme.h"

namespace weft {
namespace {

QString worstOversubscription(const Scene& scene, const Lane& lane) {
  const Inventory* inventory = scene.document.inventory();
  if (inventory == nullptr) return {};
  std::optional<double> worst;
  for (int i = 0; i < countOf(inventory->usage); ++i) {
    const Group& group = inventory->fabric.design.groups[i];
    if (group.network == lane.network && group.role == lane.role &&
        lane.network != Network::OutOfBand)
      worst = std::max(worst, inventory->usage[i].oversubscription);
  }
  return worst ? " · " + formatRatio(*worst) : QString();
}

/// Nothing if it is out of sight or too small to draw.
std::optional<QRectF> boxOfFrame(const Frame& frame, const Viewport& viewport) {
  if (frame.rect.width() * viewport.scaleX() < 22 || !frame.rect.intersects(viewport.visible()))
    return std::nullopt;
  const double side = (9 + 4 * frame.depth) * std::min(1.0, viewport.scaleX()) + 1;
  const double roomY = std::min(1.0, viewport.scaleY());
  return viewport.toPixels(frame.rect)
             .adjusted(-side, -(frame.depth == 0 ? 12 * roomY : 4 + 14.0 * frame.depth), side,
                       std::max(17.0, 26 * roomY) + 3 * frame.depth) &
         QRectF({-20, -20}, viewport.size() + QSizeF(40, 40));
}

}  // namespace

void paintLanes(QPainter& painter, const Scene& scene) {
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.setPen(QPen(theme().border, 0, Qt::DashLine));
  for (const Lane& lane : scene.arrangement.lanes) {
    const double y = scene.viewport.toPixels(QPointF(0, lane.top)).y();
    if (lane.top > 0) painter.drawLine(QLineF(0, y, scene.viewport.size().width(), y));
  }
  painter.setRenderHint(QPainter::Antialiasing);
}

void paintLaneTitles(QPainter& painter, const Scene& scene) {
  painter.setFont(uiFont(10, QFont::DemiBold));
  for (const Lane& lane : scene.arrangement.lanes) {
    const QRectF area = scene.viewport.toPixels(QRectF(0, lane.top, 1, lane.height));
    const QString title = lane.title().toUpper() + worstOversubscription(scene, lane);
    const QRectF label(8, area.top() + std::clamp((area.height() - 14) / 2, 1.0, 5.0),
                       painter.fontMetrics().horizontalAdvance(title) + 8, 14);
    painter.fillRect(label, withAlpha(theme().card, 0.85));
    painter.setPen(theme().muted);
    painter.drawText(label, Qt::AlignCenter, title);
  }
}

void paintFrames(QPainter& painter, const Scene& scene) {
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(theme().border, 1));
  for (const Frame& frame : scene.arrangement.frames) {
    if (const auto box = boxOfFrame(frame, scene.viewport))
      painter.drawRoundedRect(box->toRect().toRectF().translated(0.5, 0.5), 7, 7);
  }
}

void paintFrameTitles(QPainter& painter, const Scene& scene) {
  const double roomY = std::min(1.0, scene.viewport.scaleY());
  painter.setFont(uiFont(11));
  painter.setPen(theme().muted);
  for (const Frame& frame : scene.arrangement.frames) {
    const auto box = boxOfFrame(frame, scene.viewport);
    const bool isInnermost = frame.depth == 0;
    if (!box || (!isInnermost && roomY < 0.55)) continue;  // its title would lie on the tier above
    const QString name = frame.name + ' ' + QString::number(frame.number);
    const QString whole = Tr::tr("%1 · servers: %2").arg(name, formatCount(frame.servers));
    const QString brief = frame.name.left(1) + QString::number(frame.number);
    for (const QString& text : {whole, name, brief}) {
      if (painter.fontMetrics().horizontalAdvance(text) > box->width() - 8) continue;
      const QRectF place = painter.boundingRect(
          box->adjusted(4, 2, -4, -5 * roomY * roomY),
          isInnermost ? Qt::AlignBottom | Qt::AlignHCenter : Qt::AlignTop | Qt::AlignLeft, text);
      painter.fillRect(place.adjusted(-2, 1, 2, -1), withAlpha(theme().card, 0.85));
      painter.drawText(place, Qt::AlignCenter, text);
      break;
    }
  }
}

void paintNotes(QPainter& painter, const Scene& scene) {
  painter.setFont(uiFont(12));
  for (const NoteMark& note : scene.marks.notes) {
    const bool isSelected = scene.document.selection().contains(note.id);
    painter.setPen(QPen(isSelected ? theme().accent : theme().warning, isSelected ? 2 : 1));
    painter.setBrush(theme().note);
    painter.drawRoundedRect(note.rect, 5, 5);
    painter.setPen(theme().text);
    painter.drawText(note.rect.adjusted(8, 6, -8, 0), Qt::TextWordWrap, note.text);
  }
}

}  // namespace weft

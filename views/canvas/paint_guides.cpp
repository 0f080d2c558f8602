#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/canvas/scene.h"
#include "views/drawing/link_colours.h"
#include "views/results/traffic/link_results.h"
#include "views/style/theme.h"

namespace weft {
namespace {

void paintHarmLegend(QPainter& painter, const Scene& scene) {
  constexpr int bandWidth = 38;
  const int bands = countOf(harmBands);
  const QRectF scale(scene.viewport.size().width() - 12 - bands * bandWidth, 3, bands * bandWidth,
                     14);
  const QString lead = quantityTitle(LinkQuantity::Harm);
  const QString verdict = scene.isHeatStale ? QString() : scene.wires->verdict;
  const QFont bold = uiFont(11, QFont::DemiBold);
  painter.setFont(uiFont(10));
  const QRectF titled = scale.adjusted(-painter.fontMetrics().horizontalAdvance(lead) - 6, 0, 0, 0);
  const QRectF all = titled.adjusted(-QFontMetricsF(bold).horizontalAdvance(verdict) - 16, 0, 0, 0);
  painter.fillRect(all.adjusted(-4, 0, 4, 0), withAlpha(theme().card, 0.9));
  painter.setPen(theme().muted);
  painter.drawText(titled, Qt::AlignLeft | Qt::AlignVCenter, lead);
  for (int band = 0; band < bands; ++band) {
    const QRectF box(scale.left() + band * bandWidth, scale.top(), bandWidth - 1, scale.height());
    painter.fillRect(box, QColor(harmColour(*theme().palette, band)));
    painter.setPen(QColor(harmTextColour(*theme().palette, band)));
    painter.drawText(box, Qt::AlignCenter, harmLabel(band));
  }
  painter.setFont(bold);
  painter.setPen(theme().text);
  painter.drawText(all, Qt::AlignLeft | Qt::AlignVCenter, verdict);
}

}  // namespace

void paintLegend(QPainter& painter, const Scene& scene) {
  if (scene.wires == nullptr || scene.wires->values.fullScale <= 0) return;
  const ViewOptions& view = scene.document.view();
  const std::optional<LinkQuantity> quantity = scene.wires->quantity;
  if (quantity == LinkQuantity::Harm) return paintHarmLegend(painter, scene);
  if (!quantity && !view.custom) return;
  const double fullScale = scene.wires->values.fullScale;
  const QString title = quantity ? quantityTitle(*quantity) : view.custom->title;
  const QString most = quantity
                           ? formatQuantity(*quantity, fullScale,
                                            scene.wires->evaluation.inventory->bom.cost.currency())
                           : view.custom->format(fullScale);
  painter.setFont(uiFont(10));
  const auto widthOf = [&](const QString& text) {
    return painter.fontMetrics().horizontalAdvance(text);
  };
  const QRectF bar(scene.viewport.size().width() - 114 - widthOf(most), 7, 96, 7);
  const QString lead = title + "   0";
  const QRectF area = bar.adjusted(-widthOf(lead) - 6, -4, widthOf(most) + 6, 4);
  painter.fillRect(area.adjusted(-4, 0, 4, 0), withAlpha(theme().card, 0.9));
  QLinearGradient scale(bar.topLeft(), bar.topRight());
  for (const double end : {0.0, 1.0}) scale.setColorAt(end, calmColour(*theme().palette, end));
  painter.fillRect(bar, scale);
  painter.setPen(theme().muted);
  painter.drawText(area, Qt::AlignLeft | Qt::AlignVCenter, lead);
  painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, most);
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
    if (placed.cells.size() > 40) {
      painter.fillRect(toMap.mapRect(placed.bounds), colour);
      continue;
    }
    for (const GroupCell& cell : placed.cells) painter.fillRect(toMap.mapRect(cell.rect), colour);
  }
  painter.setPen(QPen(theme().text, 1));
  painter.setBrush(withAlpha(theme().accent, 0.12));
  painter.drawRect(toMap.mapRect(scene.viewport.visible()).adjusted(-1, 0, 1, 0) & map);
}

void paintCallout(QPainter& painter, QSizeF canvas, QPointF point, const QString& text,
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

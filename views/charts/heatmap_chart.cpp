#include "views/charts/heatmap_chart.h"

#include <QMouseEvent>
#include <QPainter>

#include "model/base/tr.h"
#include "simengine/study/link_figures.h"
#include "views/style/theme.h"

namespace weft {

HeatmapChart::HeatmapChart() : Chart(Tr::tr("Bottlenecks")) {
  setEmptyText(Tr::tr("Once a job runs over switches, their hottest links show here."));
}

QString HeatmapChart::title() const {
  if (isEmpty()) return accessibleName();
  if (heatmap().rowRole == Role::Core) return Tr::tr("Bottlenecks: spine × core");
  return heatmap().rowRole == Role::Spine ? Tr::tr("Bottlenecks: leaf × spine")
                                          : Tr::tr("Bottlenecks: server × leaf");
}

void HeatmapChart::setEvaluation(Evaluation evaluation) {
  evaluation_ = std::move(evaluation);
  update();
}

void HeatmapChart::setMarked(std::function<bool(const Fabric&, int)> isMarked) {
  isMarked_ = std::move(isMarked);
  update();
}

bool HeatmapChart::isEmpty() const {
  return !evaluation_.simulation || heatmap().cells.empty();
}

QRectF HeatmapChart::cellRect(int column, int row) const {
  const QSizeF size(grid().width() / heatmap().columns, grid().height() / heatmap().rows);
  const auto corner = [&](int x, int y) {
    return QPointF((grid().topLeft() + QPointF(x * size.width(), y * size.height())).toPoint());
  };
  const double gap = std::min(size.width(), size.height()) >= 6 ? 1 : 0;
  return {corner(column, row), corner(column + 1, row + 1) - QPointF(gap, gap)};
}

void HeatmapChart::paintChart(QPainter& painter) const {
  const Heatmap& map = heatmap();
  painter.setRenderHint(QPainter::Antialiasing, false);
  QRectF marked;
  for (int row = 0; row < map.rows; ++row) {
    for (int column = 0; column < map.columns; ++column) {
      const Heatmap::Cell& cell = map.at(column, row);
      if (cell.link < 0) continue;
      painter.fillRect(cellRect(column, row).toRect(), theme().heat(cell.utilisation));
      if (isMarked_ && isMarked_(evaluation_.inventory->fabric, cell.link))
        marked |= cellRect(column, row);
    }
  }
  const auto label = [](Role role, int index) {
    if (role == Role::Core) return Tr::tr("C%1").arg(index + 1);
    return (role == Role::Spine  ? Tr::tr("S%1")
            : role == Role::Leaf ? Tr::tr("L%1")
                                 : "%1")
        .arg(index + 1);
  };
  const int rowStep = static_cast<int>(std::ceil(map.rows * 19 / std::max(1.0, grid().height())));
  for (int row = 0; row < map.rows; row += rowStep) {
    const double y = std::max(7.0, cellRect(0, row).center().y());
    painter.drawText(QRectF(0, y - 8, 34, 16), Qt::AlignVCenter,
                     label(map.rowRole, row * map.devicesPerRow));
  }
  const int columnStep = static_cast<int>(std::ceil(map.columns * 42 / grid().width()));
  for (int column = 0; column < map.columns; column += columnStep) {
    const QRectF place(cellRect(column, 0).center().x() - 22, grid().bottom() + 2, 44, 15);
    if (place.right() < width() + 10)
      painter.drawText(place, Qt::AlignCenter,
                       label(map.columnRole, column * map.devicesPerColumn));
  }
  painter.setPen(QPen(theme().text, 2));
  if (!marked.isNull()) painter.drawRect(marked.adjusted(1, 1, -1, -1));
}

Heatmap::Cell HeatmapChart::cellAt(QPointF pixel) const {
  if (isEmpty() || !grid().adjusted(0, 0, -0.5, -0.5).contains(pixel)) return {};
  const QPointF inside = pixel - grid().topLeft();
  return heatmap().at(static_cast<int>(inside.x() / grid().width() * heatmap().columns),
                      static_cast<int>(inside.y() / grid().height() * heatmap().rows));
}

QString HeatmapChart::describe(QPointF pixel) const {
  const Heatmap::Cell cell = cellAt(pixel);
  if (cell.link < 0) return {};
  return linkTitle(evaluation_.inventory->fabric, cell.link) + '\n' +
         explainFigure(evaluation_, cell.link, LinkFigure::Utilisation, cell.utilisation);
}

void HeatmapChart::mousePressEvent(QMouseEvent* event) {
  const int link = cellAt(event->position()).link;
  if (link >= 0 && onClicked && event->button() == Qt::LeftButton)
    onClicked(evaluation_.inventory->fabric, link);
}

}  // namespace weft

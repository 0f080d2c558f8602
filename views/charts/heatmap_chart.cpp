#include "views/charts/heatmap_chart.h"

#include <QMouseEvent>
#include <QPainter>

#include "model/core/tr.h"
#include "model/io/import/given_names.h"
#include "simengine/study/link_values.h"
#include "views/style/theme.h"

namespace weft {

HeatmapChart::HeatmapChart() : ChartWidget(Tr::tr("Bottlenecks")) {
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
  const auto name = [this](Role role, QStringList& names, int& widest) {
    constexpr int gap = 6;
    names = givenNamesOfTier(evaluation_.inventory->fabric, role);
    const auto longest = std::ranges::max_element(names, {}, &QString::size);
    widest = names.isEmpty() ? 0 : fontMetrics().horizontalAdvance(*longest) + gap;
  };
  if (!isEmpty()) {
    name(heatmap().columnRole, columnNames_, columnNameWidth_);
    name(heatmap().rowRole, rowNames_, rowNameWidth_);
  }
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
  const auto label = [&](const QStringList& names, Role role, int index, int room) {
    const QString numbered = role == Role::Core    ? Tr::tr("C%1")
                             : role == Role::Spine ? Tr::tr("S%1")
                             : role == Role::Leaf  ? Tr::tr("L%1")
                                                   : "%1";
    // Names of one tier differ at their ends.
    return painter.fontMetrics().elidedText(names.value(index, numbered.arg(index + 1)),
                                            Qt::ElideLeft, room);
  };
  const int rowStep = static_cast<int>(std::ceil(map.rows * 19 / std::max(1.0, grid().height())));
  for (int row = 0; row < map.rows; row += rowStep) {
    const double y = std::max(7.0, cellRect(0, row).center().y());
    painter.drawText(QRectF(0, y - 8, rowLabelWidth(), 16), Qt::AlignVCenter,
                     label(rowNames_, map.rowRole, row * map.devicesPerRow, rowLabelWidth()));
  }
  const int room = std::max(42, std::min(columnNameWidth_, width() / 3));
  const int columnStep = static_cast<int>(std::ceil(map.columns * room / grid().width()));
  for (int column = 0; column < map.columns; column += columnStep) {
    const QRectF place(cellRect(column, 0).center().x() - room / 2.0, grid().bottom() + 2, room,
                       15);
    if (place.right() < width() + (columnNames_.isEmpty() ? 10 : 0)) {
      painter.drawText(
          place.translated(std::max(0.0, -place.left()), 0), Qt::AlignCenter,
          label(columnNames_, map.columnRole, column * map.devicesPerColumn, room - 2));
    }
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
         explainFigure(evaluation_, cell.link, LinkQuantity::Utilisation, cell.utilisation);
}

void HeatmapChart::mousePressEvent(QMouseEvent* event) {
  const int link = cellAt(event->position()).link;
  if (link >= 0 && onClicked && event->button() == Qt::LeftButton)
    onClicked(evaluation_.inventory->fabric, link);
}

}  // namespace weft

#include "views/widgets/chart_view.h"

#include <QHelpEvent>
#include <QLocale>
#include <QMouseEvent>

// QCustomPlot's header uses Qt's old loop macro, which this project switches off.
#define foreach(variable, container) \
  for (variable : container)  // NOLINT(bugprone-macro-parentheses)
#include <qcustomplot.h>
#undef foreach

#include "model/core/format.h"
#include "model/core/integers.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

using Style = PlotSeries::Style;

QString formatOn(const PlotAxis& axis, double value) {
  return axis.format ? axis.format(value) : formatNumber(value);
}

/// As formatDuration() chooses it.
Seconds durationUnit(Seconds time) {
  for (const double unit : {365.25 * 86400, 86400.0, 3600.0, 60.0}) {
    if (time.value() >= 2 * unit) return Seconds(unit);
  }
  return Seconds(1);
}

template <class Ticker>
class Worded : public Ticker {
 public:
  explicit Worded(PlotAxis axis) : axis_(std::move(axis)) {}

 protected:
  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                       int /*precision*/) override {
    return formatOn(axis_, tick);
  }

  double getTickStep(const QCPRange& range) override {
    const double unit = axis_.isDuration ? durationUnit(Seconds(range.upper)).value() : 1;
    return Ticker::getTickStep(range / unit) * unit;
  }

 private:
  PlotAxis axis_;
};

void styleAxis(QCPAxis& axis, const PlotAxis& spec, QCPRange range) {
  axis.setScaleType(spec.logBase > 0 ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  if (spec.logBase > 0) {
    const auto ticker = QSharedPointer<Worded<QCPAxisTickerLog>>::create(spec);
    ticker->setLogBase(spec.logBase);
    axis.setTicker(ticker);
    axis.setRange(range.lower / 1.3, range.upper * 1.3);
  } else {
    axis.setTicker(QSharedPointer<Worded<QCPAxisTicker>>::create(spec));
    if (spec.startsAtZero) range.expand(0.0);
    // Never so tight that a trifle looks large and all ticks read the same.
    const double margin = std::max({range.size() * 0.08, std::abs(range.upper) * 0.02, 1e-12});
    axis.setRange(range.lower == 0 ? 0 : range.lower - margin, range.upper + margin);
  }
  axis.ticker()->setTickCount(4);
  axis.setLabel(spec.title);
  axis.setLabelFont(uiFont(12));
  axis.setLabelColor(theme().muted);
  axis.setTickLabelFont(uiFont(11));
  axis.setTickLabelColor(theme().muted);
  axis.setBasePen(QPen(theme().wire));
  axis.setTickPen(Qt::NoPen);
  axis.setSubTicks(false);
  axis.grid()->setPen(QPen(withAlpha(theme().border, 0.7)));
  axis.grid()->setZeroLinePen(Qt::NoPen);
}

QCPItemText* addText(QCustomPlot& plot, const QString& text, int pixels, const QColor& colour) {
  auto* item = new QCPItemText(&plot);
  item->setText(text);
  item->setFont(uiFont(pixels));
  item->setColor(colour);
  item->setClipToAxisRect(false);
  return item;
}

QCPAbstractPlottable* addSeries(QCustomPlot& plot, const PlotSeries& series, const QColor& colour) {
  QVector<double> xs;
  QVector<double> ys;
  for (const PlotPoint& point : series.points) {
    xs << point.x;
    ys << point.y;
    if (series.style != Style::Labelled) continue;
    QCPItemText* label = addText(plot, point.label, 11, theme().text);
    label->position->setCoords(point.x, point.y);
    label->setPositionAlignment(Qt::AlignBottom | Qt::AlignHCenter);
    label->setPadding({0, 0, 0, 6});
  }

  QCPGraph* graph = plot.addGraph();
  graph->setData(xs, ys);
  graph->setPen(series.style == Style::Dashed ? QPen(colour, 1, Qt::DashLine) : QPen(colour, 2));
  const bool isScatter = series.style == Style::Points || series.style == Style::Labelled;
  if (isScatter) graph->setLineStyle(QCPGraph::lsNone);
  if (series.style == Style::Steps) graph->setLineStyle(QCPGraph::lsStepLeft);
  if (isScatter || series.style == Style::LineAndPoints)
    graph->setScatterStyle({QCPScatterStyle::ssDisc, colour, isScatter ? 7.0 : 5.0});
  return graph;
}

}  // namespace

Plot::Plot(const QString& accessibleName) : plot_(new QCustomPlot) {
  setAccessibleName(accessibleName);
  setMinimumSize(200, 130);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(plot_);
  plot_->setFocusPolicy(Qt::NoFocus);
  plot_->setAutoAddPlottableToLegend(false);
  plot_->installEventFilter(this);
  plot_->plotLayout()->insertRow(0);
  // Beside an empty cell that can grow; alone, the legend would hold the plot to its own width.
  auto* legendRow = new QCPLayoutGrid;
  plot_->plotLayout()->addElement(0, 0, legendRow);
  legendRow->addElement(0, 0, new QCPLayoutElement(plot_));
  legendRow->addElement(0, 1, plot_->legend);
  legendRow->setColumnStretchFactor(1, 0.001);
  plot_->plotLayout()->setRowStretchFactor(0, 0.001);
  plot_->plotLayout()->setRowSpacing(0);
  plot_->legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
  plot_->legend->setWrap(3);
  plot_->legend->setRowSpacing(0);
  plot_->legend->setIconSize(18, 10);
  plot_->legend->setBorderPen(Qt::NoPen);
  plot_->legend->setBrush(Qt::NoBrush);
  plot_->legend->setFont(uiFont(11));
  offerAsPicture(*this);
  rebuild();
}

void Plot::setContent(PlotContent content) {
  content_ = std::move(content);
  rebuild();
}

void Plot::rebuild() {
  plot_->clearPlottables();
  plot_->clearItems();
  plot_->setBackground(theme().card);
  plot_->legend->setTextColor(theme().muted);
  std::optional<std::pair<QCPRange, QCPRange>> ranges;
  for (int i = 0; i < countOf(content_.series); ++i) {
    const PlotSeries& series = content_.series[i];
    QCPAbstractPlottable* drawn =
        addSeries(*plot_, series, series.colour.isValid() ? series.colour : theme().series(i));
    drawn->setName(series.name);
    if (!series.name.isEmpty() && !series.points.empty()) drawn->addToLegend();
    for (const auto& [x, y, label] : series.points) {
      if (!std::isfinite(x + y) || (content_.x.logBase > 0 && x <= 0) ||
          (content_.y.logBase > 0 && y <= 0))
        continue;
      if (!ranges) ranges = {{x, x}, {y, y}};
      ranges->first.expand(x);
      ranges->second.expand(y);
    }
  }
  plot_->legend->setVisible(plot_->legend->itemCount() > 0);
  plot_->xAxis->setVisible(ranges.has_value());
  plot_->yAxis->setVisible(ranges.has_value());
  if (ranges) {
    styleAxis(*plot_->xAxis, content_.x, ranges->first);
    styleAxis(*plot_->yAxis, content_.y, ranges->second);
  } else {
    QCPItemText* text = addText(*plot_, content_.emptyText, 13, theme().muted);
    text->position->setType(QCPItemPosition::ptViewportRatio);
    text->position->setCoords(0.5, 0.5);
  }
  plot_->axisRect()->setMinimumMargins({10, 10, 24, 10});
  plot_->replot(QCustomPlot::rpQueuedReplot);
}

QPoint Plot::pixelOf(const PlotPoint& point) const {
  return QPointF(plot_->xAxis->coordToPixel(point.x), plot_->yAxis->coordToPixel(point.y))
      .toPoint();
}

std::optional<std::pair<int, int>> Plot::pointNear(QPoint pixel) const {
  std::optional<std::pair<int, int>> nearest;
  int least = 14;
  for (int series = 0; series < countOf(content_.series); ++series) {
    for (int point = 0; point < countOf(content_.series[series].points); ++point) {
      const int distance =
          (pixelOf(content_.series[series].points[point]) - pixel).manhattanLength();
      if (distance > least) continue;
      least = distance;
      nearest = {series, point};
    }
  }
  return nearest;
}

void Plot::paintVectors(QPaintDevice& device) {
  QCPPainter painter(&device);
  painter.setMode(QCPPainter::pmVectorized);
  plot_->toPainter(&painter, width(), height());
}

bool Plot::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::MouseButtonRelease) {
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const auto near = pointNear(mouse->pos());
    if (near && onClicked && mouse->button() == Qt::LeftButton)
      onClicked(near->first, near->second);
  }
  if (event->type() != QEvent::ToolTip) return false;
  const auto* help = static_cast<QHelpEvent*>(event);
  QStringList lines;
  if (const auto near = pointNear(help->pos())) {
    const PlotSeries& series = content_.series[near->first];
    const PlotPoint& point = series.points[near->second];
    lines = {series.name, point.label,
             formatOn(content_.x, point.x) + " · " + formatOn(content_.y, point.y)};
    lines.removeAll(QString());
  }
  QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
  return true;
}

void Plot::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange) rebuild();
  QWidget::changeEvent(event);
}

}  // namespace weft

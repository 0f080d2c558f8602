#include <limits>

#include "model/core/random.h"
#include "tests/support/harness.h"
#include "views/charts/chart_painter.h"
#include "views/widgets/chart_view.h"

namespace weft {

class ChartsTest : public QObject {
  Q_OBJECT

  static QStringList labelsOf(const Drawing& drawing) {
    QStringList texts;
    for (const Drawing::Shape& shape : drawing.shapes) {
      if (const auto* label = std::get_if<Drawing::Label>(&shape)) texts << label->text;
    }
    return texts;
  }

 private slots:
  void pointsLieWhereTheirValuesSay() {
    const Chart chart{.content =
                          XyPlot{{.logBase = 10}, {}, {{.points = {{1, 0}, {10, 1}, {1000, 4}}}}}};
    const std::vector<Spot> spots = drawChart(chart, {.width = 600}).spots;
    const QPointF near = spots.at(1).area.center() - spots.at(0).area.center();
    const QPointF far = spots.at(2).area.center() - spots.at(0).area.center();
    WEFT_NEAR(far.x() / near.x(), 3, 1e-9);
    WEFT_NEAR(far.y() / near.y(), 4, 1e-9);
    QVERIFY(near.x() > 0 && near.y() < 0);
  }

  void timeHasRoundTicks() {
    constexpr double day = 86400;
    const Chart chart{.content =
                          XyPlot{{}, {.unit = Unit::Time}, {{.points = {{1, 0}, {2, 40 * day}}}}}};
    WEFT_CONTAINS(labelsOf(drawChart(chart, {.width = 600}).drawing).join('|'),
                  "|10.0 days|20.0 days|");
  }

  void logarithmicTimeHasRoundTicks() {
    constexpr double day = 86400;
    const Chart chart{.content = XyPlot{{},
                                        {.unit = Unit::Time, .logBase = 2},
                                        {{.points = {{1, 14 * day}, {2, 70 * day}}}}}};
    WEFT_CONTAINS(labelsOf(drawChart(chart, {.width = 600}).drawing).join('|'),
                  "16.0 days|32.0 days|64.0 days|");
  }

  void logarithmicAxisBetweenPowersHasTicks() {
    const Chart chart{
        .content =
            XyPlot{{}, {.unit = Unit::Count, .logBase = 10}, {{.points = {{1, 200}, {2, 700}}}}}};
    QVERIFY(labelsOf(drawChart(chart, {.width = 600}).drawing).contains("400"));
  }

  void disabledChartIsPale() {
    ChartView view("heat");
    view.setChart({.content = HeatGrid{{"a"}, {"r"}, {{0, 1}}}});
    view.resize(300, 120);
    view.setEnabled(false);
    QVERIFY(view.grab().toImage().pixelColor(view.areaOf(0).center().toPoint()) !=
            QColor(ink.hottest));
  }

  void partsOfStacksShareOneScale() {
    const Chart chart{.content = Stacks{{"A", {{"x", Seconds(1)}, {"y", Seconds(3)}}},
                                        {"B", {{"x", Seconds(2)}}}}};
    const DrawnChart drawn = drawChart(chart, {.width = 400});
    QCOMPARE(drawn.spots.at(0).area.width(), 100.0);
    QCOMPARE(drawn.spots.at(1).area.width(), 300.0);
    QCOMPARE(drawn.spots.at(2).area.width(), 200.0);
    QVERIFY(labelsOf(drawn.drawing).contains("y"));
    // The legend is of both stacks, so it gives the values of neither.
    QVERIFY(!labelsOf(drawn.drawing).contains(Value(Seconds(2)).text()));
  }

  void anyPlotStaysInsideItsFrame() {
    Random random(3);
    const std::array odd{0.0, -1.0, std::numeric_limits<double>::infinity(), std::nan("")};
    const auto number = [&] {
      return random.below(6) == 0 ? odd.at(random.below(4))
                                  : std::pow(10, 18 * random.fraction() - 6);
    };
    for (int trial = 0; trial < 100; ++trial) {
      XyPlot plot{{.logBase = random.below(2) * 2}, {.logBase = random.below(2) * 10}, {{"one"}}};
      for (int i = random.between(1, 5); i > 0; --i)
        plot.series[0].points.push_back({number(), number()});
      const ChartFrame frame{.width = 1.0 * random.between(200, 900),
                             .height = random.between(130, 400)};
      const Chart chart{.content = plot};
      const DrawnChart drawn = drawChart(chart, frame);
      WEFT_NEAR(drawn.drawing.size.height(), *frame.height, 1e-9);
      for (const Spot& spot : drawn.spots)
        QVERIFY(QRectF(-1, -1, frame.width + 2, *frame.height + 2).contains(spot.area.center()));
    }
  }

  void aClickReportsTheSquare() {
    ChartView view("heat");
    view.setChart({.content = HeatGrid{{"a", "b"}, {"r", "s"}, {{4, 0.1}, {}, {6, 1}, {7, 0.5}}}});
    view.resize(300, 120);
    int clicked = -1;
    view.onClicked = [&](int id) { clicked = id; };
    QTest::mouseClick(&view, Qt::LeftButton, {}, QPoint(250, 20));
    QCOMPARE(clicked, -1);
    QTest::mouseClick(&view, Qt::LeftButton, {}, QPoint(250, 80));
    QCOMPARE(clicked, 7);
    QCOMPARE(view.grab().toImage().pixelColor(view.areaOf(6).center().toPoint()),
             QColor(ink.hottest));
  }
};

WEFT_TEST(ChartsTest)

}  // namespace weft

#include "charts_test.moc"

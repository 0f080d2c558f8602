#include <algorithm>

#include <QTest>

#include "simengine/study/harm.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "tests/views/driver/desk.h"
#include "views/drawing/link_colours.h"
#include "views/results/as_json.h"
#include "views/results/traffic/harm_text.h"
#include "views/results/traffic/link_results.h"

namespace weft::test {

class ColourTest : public QObject {
  Q_OBJECT

  const QString scattered_ = "gpus=1024 placement=scattered ";

  static Evaluation evaluated(const QString& settings) {
    return Study(sizedAs(settings)).evaluation();
  }
  static int warmPixels(Desk& desk) {
    constexpr int legendPixels = 32;
    const QImage image = desk.canvas.grab().toImage();
    int count = 0;
    for (int y = legendPixels; y < image.height(); ++y) {
      for (int x = 0; x < image.width(); ++x)
        count += qRed(image.pixel(x, y)) > qBlue(image.pixel(x, y)) + 40 ? 1 : 0;
    }
    return count;
  }

 private slots:
  void aSoundDesignIsGreyAndSaysSo() {
    Desk desk(scattered_ + "balancing=spray");
    QCOMPARE(desk.canvas.scene().wires->verdict, "No bottleneck");
    QCOMPARE(warmPixels(desk), 0);
  }

  void onlyHarmIsWarm() {
    Desk desk(scattered_ + "balancing=spray oversubscription=8");
    QVERIFY(warmPixels(desk) > 1000);
    desk.document.changeView([](ViewOptions& view) { view.overlay = LinkQuantity::Utilisation; });
    Desk::settle();
    QVERIFY(std::ranges::max(desk.canvas.scene().wires->values.ofLink) > 0.75);
    QCOMPARE(warmPixels(desk), 0);
  }

  void eachFixMakesThePictureCalmer() {
    std::optional<std::pair<Seconds, double>> before;
    for (const char* design :
         {"balancing=ecmp oversubscription=8", "balancing=ecmp oversubscription=2",
          "balancing=ecmp", "balancing=spray"}) {
      const Evaluation evaluation = evaluated(scattered_ + design);
      const std::pair now(evaluation.training()->step, worstHarm(evaluation));
      QVERIFY2(!before || (now.first < before->first && now.second < before->second), design);
      before = now;
    }
  }

  void harmIsWhatRemovingTheTaperSaves() {
    const Evaluation tapered = evaluated(scattered_ + "balancing=spray oversubscription=8");
    const Evaluation sound = evaluated(scattered_ + "balancing=spray");
    const double saved = 1 - sound.training()->step / tapered.training()->step;
    // Pauses add a little, which no link is charged with.
    QVERIFY(worstHarm(tapered) <= saved && worstHarm(tapered) > 0.8 * saved);
  }

  void aSlowNicLinkIsTheOneWarmSquare() {
    const Evaluation evaluation = evaluated("gpus=256 switch-ports=32 slow-link=25");
    QCOMPARE(evaluation.simulation->heatmap.columnRole, Role::Server);
    const Chart chart = heatmapChart(evaluation);
    const auto& squares = std::get<HeatGrid>(chart.content).squares;
    const auto isWarm = [](const HeatGrid::Square& square) { return harmBand(square.heat) > 0; };
    QCOMPARE(std::ranges::count_if(squares, isWarm), 1);
    const int slow = std::ranges::find_if(squares, isWarm)->id;
    const QJsonArray rows = asJson(linkTable(evaluation, {slow + 1, slow}, LinkQuantity::Harm, 1));
    WEFT_NEAR(rows[0]["harm"].toDouble(),
              rows[0]["time_lost_s"].toDouble() / evaluation.training()->completion.value(), 1e-4);
    WEFT_NEAR(rows[0]["harm"].toDouble(), worstHarm(evaluation), 1e-4);
  }

  void slowNicsAreNotCalledSound() {
    const Evaluation slow = evaluated("gpus=1024 nic-gbps=100");
    WEFT_CONTAINS(harmVerdict(slow), "The NICs' rate costs");
    WEFT_NEAR(worstHarm(slow), slow.training()->fabricLoss, 0.1);
    const Chart chart = heatmapChart(slow);
    WEFT_CONTAINS(chart.title, "servers × NICs");
    QCOMPARE(std::get<HeatGrid>(chart.content).rows.size(), 8);
  }

  void servingAloneShowsUtilisation() {
    const Evaluation evaluation = evaluated(
        "workload=serving gpus=32 model=llama-3.1-8b serving-tp=1 prefill-gpus=16 "
        "concurrency=100");
    QCOMPARE(shownQuantity(evaluation, LinkQuantity::Harm), LinkQuantity::Utilisation);
    QVERIFY(!std::get<Bars>(heatmapChart(evaluation).content).empty());
  }

  void theBandsDifferInLightness() {
    for (const Palette* palette : {&lightPalette, &darkPalette}) {
      for (int band = 1; band < std::ssize(harmBands); ++band) {
        const int rise = qGray(harmColour(*palette, band)) - qGray(harmColour(*palette, band - 1));
        QVERIFY((palette->isDark ? rise : -rise) >= 20);
      }
    }
  }
};

WEFT_TEST(ColourTest)

}  // namespace weft::test

#include "colour_test.moc"

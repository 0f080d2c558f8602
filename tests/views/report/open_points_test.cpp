#include "views/report/open_points.h"

#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class OpenPointsTest : public QObject {
  Q_OBJECT

 private slots:
  void switchesThatTheDrawingDoesNotNameAreCalledByTheirTier() {
    const Design design = sizedAs("gpus=1024 networks=compute,oob").design;
    QCOMPARE(report::withPlainDeviceNames("From oob-agg-2 to leaf-3, by my-oob-agg-1.", design),
             "From “Out-of-band: aggregation 2” to leaf-3, by my-oob-agg-1.");
  }
};

WEFT_TEST(OpenPointsTest)

}  // namespace weft::test

#include "open_points_test.moc"

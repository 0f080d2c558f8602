#include "views/shell/step_scrubber.h"

#include <algorithm>

#include <QTest>

#include "tests/support/harness.h"
#include "tests/views/driver/desk.h"

namespace weft::test {

class StepScrubberTest : public QObject {
  Q_OBJECT

 private slots:
  void draggingShowsTheLinksAtThatMoment() {
    Desk desk("gpus=128 model=llama-3.1-8b tp=1 pp=1");
    Desk::settle();
    auto& timeline = desk.find<StepScrubber>("stepTimeline");
    const auto fullest = [&] {
      return std::ranges::max(desk.document.view().custom->values.ofLink);
    };
    QTest::mousePress(&timeline, Qt::LeftButton, {}, {timeline.width() / 2, 10});
    WEFT_CONTAINS(desk.document.view().custom->title, "into the step");
    float least = 1;
    float most = 0;
    for (int x = 0; x < timeline.width(); x += 2) {
      QTest::mouseMove(&timeline, {x, 10});
      least = std::min(least, fullest());
      most = std::max(most, fullest());
    }
    QVERIFY(least < 0.1F && most > 0.5F);
    QTest::mouseRelease(&timeline, Qt::LeftButton);
    QVERIFY(!desk.document.view().custom);

    QTest::keyClick(&timeline, Qt::Key_Right);
    QVERIFY(desk.document.view().custom);
    desk.document.set("Fewer", {{"gpus", "64"}});
    Desk::settle();
    QVERIFY(!desk.document.view().custom);
  }
};

WEFT_TEST(StepScrubberTest)

}  // namespace weft::test

#include "step_scrubber_test.moc"

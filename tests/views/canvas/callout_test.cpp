#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "tests/views/driver/desk.h"
#include "views/results/traffic/harm_text.h"

namespace weft::test {

class CalloutTest : public QObject {
  Q_OBJECT

  const QString colliding_ = "gpus=1024 placement=scattered balancing=ecmp";

  static bool showsCallout(const Desk& desk) {
    return desk.canvas.findChild<QWidget*>("callout")->isVisible();
  }

 private slots:
  void itNamesTheWorstLinkAndItsFixEndsIt() {
    Desk desk(colliding_);
    const Evaluation before = desk.document.evaluator().latest();
    const std::vector<float>& lost = before.training()->lostOnLink;
    const Fabric& fabric = before.inventory->fabric;
    const int worst = static_cast<int>(std::ranges::max_element(lost) - lost.begin());
    WEFT_CONTAINS(desk.text("calloutTitle"),
                  fabric.deviceName(fabric.links[worst].lower.device) + " to " +
                      fabric.deviceName(fabric.links[worst].upper.device));
    WEFT_CONTAINS(desk.text("calloutCause"), "Hashing");
    WEFT_CONTAINS(desk.text("calloutPrice"), "−");

    const QRectF card = desk.find<QWidget>("callout").geometry();
    const WireMark& wire = *desk.canvas.marks().wireOfLink(fabric, worst);
    for (const QPointF point : {wire.line.p1(), wire.middle(), wire.line.p2()})
      QVERIFY(!card.contains(point));
    QVERIFY(std::ranges::none_of(desk.canvas.marks().nodes,
                                 [&](const NodeMark& node) { return card.intersects(node.rect); }));
    WEFT_CONTAINS(describePoint(desk.canvas.scene(), wire.line.pointAt(0.37)), "of the job");

    desk.clickButton("calloutFix");
    QVERIFY(desk.document.evaluator().latest().training()->step < before.training()->step);
    QVERIFY(!showsCallout(desk));
  }

  void aSlowLinkIsRepaired() {
    Desk desk("gpus=256 switch-ports=32 slow-link=25");
    WEFT_CONTAINS(desk.text("calloutCause"), "25");
    desk.clickButton("calloutFix");
    QCOMPARE(harmVerdict(desk.document.evaluator().latest()), "No bottleneck");
  }

  void aRateOrARatioThatWasAskedForHasAPricedFix_data() {
    QTest::addColumn<QString>("settings");
    QTest::addColumn<QString>("cause");
    QTest::addColumn<QString>("fixed");
    const QString threeTiers = "gpus=512 switch-ports=16 placement=scattered balancing=spray ";
    QTest::newRow("NICs") << "gpus=1024 nic-gbps=100"
                          << "NICs of 100G"
                          << "nic-gbps=200";
    QTest::newRow("leaves") << threeTiers + "oversubscription=7"
                            << "oversubscribed"
                            << "oversubscription=1";
    QTest::newRow("cores") << threeTiers + "core-oversubscription=7"
                           << "oversubscribed"
                           << "core-oversubscription=1";
  }
  void aRateOrARatioThatWasAskedForHasAPricedFix() {
    QFETCH(QString, settings);
    QFETCH(QString, cause);
    QFETCH(QString, fixed);
    Desk desk(settings);
    const Seconds before = desk.document.evaluator().latest().training()->step;
    WEFT_CONTAINS(desk.text("calloutCause"), cause);
    WEFT_CONTAINS(desk.text("calloutPrice"), "+$");
    for (const char* name : {"calloutTitle", "calloutCause", "calloutPrice"}) {
      const auto& words = desk.find<QLabel>(name);
      QVERIFY2(words.height() >= words.heightForWidth(words.width()), name);
    }
    desk.clickButton("calloutFix");
    QVERIFY(desk.document.design() == sizedAs(settings + ' ' + fixed).design);
    QVERIFY(desk.document.evaluator().latest().training()->step < before);
  }

  void itStaysDismissedUntilHarmIsChosenAgain() {
    Desk desk(colliding_);
    desk.clickButton("calloutDismiss");
    desk.click(desk.at("spine"));
    QVERIFY(!showsCallout(desk));
    for (const LinkQuantity overlay : {LinkQuantity::Cost, LinkQuantity::Harm}) {
      desk.document.changeView([&](ViewOptions& view) { view.overlay = overlay; });
      Desk::settle();
      QCOMPARE(showsCallout(desk), overlay == LinkQuantity::Harm);
    }
  }
};

WEFT_TEST(CalloutTest)

}  // namespace weft::test

#include "callout_test.moc"

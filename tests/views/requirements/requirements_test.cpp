#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include "model/core/settings/congestion_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/site_settings.h"
#include "tests/support/harness.h"
#include "tests/views/requirements/forms_driver.h"

namespace weft::test {

class RequirementsTest : public QObject {
  Q_OBJECT

  const QLocale before_;

  static bool isBold(Desk& desk, const QString& field) {
    return desk.find<QWidget>(field).font().weight() > QFont::Normal;
  }
  static const Settings& settingsIn(const Desk& desk) { return desk.document.scenario().settings; }
  static void tick(Desk& desk, const QString& name) {
    auto& box = desk.find<QCheckBox>(name);
    QTest::mouseClick(&box, Qt::LeftButton, {}, {6, box.height() / 2});
    Desk::settle();
  }

 private slots:
  void cleanup() { QLocale::setDefault(before_); }

  void theHardwareShownIsTheBlueprints() {
    Desk desk("blueprint=nvl72-gb300-ethernet gpus=100 grow-to=288");
    QCOMPARE(shownIn(desk, "blueprint"), "NVIDIA GB300 NVL72 on Spectrum-X");
    QCOMPARE(shownIn(desk, "gpus"), "144");
    QCOMPARE(desk.text("remark-gpus"), "You asked for 100.");
    QCOMPARE(shownIn(desk, "server"), "NVIDIA GB300 NVL72");
    QCOMPARE(shownIn(desk, "nic").simplified(), "ConnectX-8 C8180, 2 × 400G");
    QCOMPARE(shownIn(desk, "switch"), "NVIDIA SN5600");
    QCOMPARE(shownIn(desk, "balancing"), "Adaptive");
    QVERIFY(isBold(desk, "blueprint") && isBold(desk, "gpus"));
    QVERIFY(!isBold(desk, "server") && !isBold(desk, "switch") && !isBold(desk, "balancing"));
    // A name that is too long for one line gets another.
    QVERIFY(desk.find<QComboBox>("blueprint").height() >
            desk.find<QComboBox>("balancing").height());

    desk.find<QLineEdit>("settingSearch").setText("gpu");
    QCOMPARE(shownIn(desk, "gpu"), "NVIDIA GB300");
    desk.find<QLineEdit>("settingSearch").setText("nic speed");
    QCOMPARE(shownIn(desk, "nic-gbps"), "800 Gb/s");
  }

  void oneClickGivesAValueBack() {
    Desk desk("blueprint=arista gpus=64");
    const Design sized = desk.document.design();
    desk.choose("balancing", "ecmp");
    pickFromTable(desk, "server", "DGX H100");
    QVERIFY(isBold(desk, "balancing") && isBold(desk, "server"));
    QCOMPARE(desk.group("server").part, "nvidia-dgx-h100");
    desk.clickButton("reset-balancing");
    desk.clickButton("reset-server");
    QCOMPARE(shownIn(desk, "balancing"), "Flowlets");
    QCOMPARE(shownIn(desk, "server"), "NVIDIA HGX B200");
    QVERIFY(!isBold(desk, "balancing") && !isInSight(desk, "reset-balancing"));
    QVERIFY(desk.document.design() == sized);
  }

  void tabPassesTheCrossAndDeleteGivesAListBack() {
    Desk desk("gpus=16 balancing=ecmp");
    desk.find<QComboBox>("balancing").setFocus();
    desk.press("Tab");
    QVERIFY(desk.find<QComboBox>("model").hasFocus());
    desk.find<QComboBox>("balancing").setFocus();
    desk.press("Del");
    QVERIFY(!settingsIn(desk).isSet(setting::balancing));
  }

  void aDrawingIsReadOffTheCanvas() {
    Desk desk;
    QCOMPARE(shownIn(desk, "gpus"), "0");
    desk.drawLeafSpine(4, 2);
    desk.document.select({});
    QCOMPARE(shownIn(desk, "gpus"), "32");
    QCOMPARE(shownIn(desk, "server"), "NVIDIA DGX H100");
    QCOMPARE(shownIn(desk, "switch"), "NVIDIA QM9700");
    QCOMPARE(shownIn(desk, "transport"), "InfiniBand");
    QCOMPARE(shownIn(desk, "oversubscription"), "1:1");
    QVERIFY(!desk.find<QCheckBox>("networks-oob").isChecked());
    desk.document.edit("Halve the uplinks",
                       [](Scenario& scenario) { scenario.design.bundles.back().links /= 2; });
    Desk::settle();
    QCOMPARE(shownIn(desk, "oversubscription"), "2:1");
  }

  void settingsAppearOnlyWhereTheyApply() {
    Desk desk("gpus=16 ecn-kmin-kb=200");
    desk.clickButton("subject-transport");
    QVERIFY(isInSight(desk, "ecn-kmax-kb") && !isInSight(desk, "sharp"));
    QVERIFY(!isInSight(desk, "dispatcher") && !isInSight(desk, "gpus"));
    desk.clickButton("backToRequirements");
    desk.choose("transport", "ib");
    desk.choose("model", "mixtral-8x7b");
    desk.clickButton("subject-transport");
    QVERIFY(!isInSight(desk, "ecn-kmax-kb") && isInSight(desk, "sharp"));
    QVERIFY(isInSight(desk, "dispatcher"));
    WEFT_CONTAINS(desk.text("remark-ecn-kmin-kb"), "only to an Ethernet fabric");
    desk.clickButton("reset-ecn-kmin-kb");
    QVERIFY(!settingsIn(desk).isSet(setting::ecnKmin) && !isInSight(desk, "ecn-kmin-kb"));
    desk.find<QLineEdit>("settingSearch").setText("kmax");
    WEFT_CONTAINS(desk.text("notOffered"), "only to an Ethernet fabric");
  }

  void buyingTermsWaitUntilAskedFor() {
    Desk desk("gpus=16 discount=30");
    desk.clickButton("subject-prices");
    QVERIFY(isInSight(desk, "pue") && !isInSight(desk, "discount") && !isInSight(desk, "margin"));
    desk.document.changeView([](ViewOptions& view) { view.showsBuyingPrices = true; });
    QCOMPARE(shownIn(desk, "discount"), "30 %");
    desk.document.changeView([](ViewOptions& view) { view.isPresenting = true; });
    QVERIFY(!isInSight(desk, "discount"));
  }

  void networksAreTicked() {
    Desk desk("gpus=16");
    const auto has = [&](Network network) {
      return std::ranges::count(desk.document.design().groups, network, &Group::network) > 0;
    };
    tick(desk, "networks-oob");
    QVERIFY(has(Network::Compute) && !has(Network::OutOfBand));
    tick(desk, "networks-storage");
    QVERIFY(has(Network::Storage) && !has(Network::OutOfBand));
    desk.run("undo");
    QVERIFY(!desk.find<QCheckBox>("networks-storage").isChecked());
  }

  void aSiteInIndonesiaIsPricedInRupiah() {
    QLocale::setDefault(QLocale("id_ID"));
    Desk desk("gpus=16");
    const double dollars = desk.document.inventory()->bom.cost.amount();
    desk.clickButton("subject-site");
    desk.choose("country", "ID");
    QCOMPARE(shownIn(desk, "country"), "Indonesia");
    QCOMPARE(settingsIn(desk).get(setting::country), "ID");
    desk.clickButton("subject-prices");
    desk.find<QLineEdit>("settingSearch").setText("currency");
    desk.choose("currency", "IDR");
    QCOMPARE(shownIn(desk, "currency"), "IDR Indonesian Rupiah");
    QCOMPARE(desk.text("score-cost"), "Not priced");
    QCOMPARE(shownIn(desk, "exchange-rates-code-0"), "IDR");
    desk.enter("exchange-rates-rate-0", "16,250");
    WEFT_CONTAINS(desk.text("remark-exchange-rates"), "is unclear");
    desk.enter("exchange-rates-rate-0", "16.250");
    WEFT_NEAR(desk.document.inventory()->bom.cost.amount(), dollars * 16250, 1e-4);
    desk.clickButton("subject-prices");
    QCOMPARE(shownIn(desk, "energy-price"), "1.625");
    desk.enter("exchange-rates-code-1", "eur");
    desk.enter("exchange-rates-rate-1", "0,92");
    QCOMPARE(settingsIn(desk).text(setting::exchangeRates), "EUR 0.92; IDR 16250");
    desk.enter("exchange-rates-rate-0", "");
    QCOMPARE(settingsIn(desk).text(setting::exchangeRates), "IDR 16250");
  }

  void germanNumbersAreReadAsPrinted() {
    QLocale::setDefault(QLocale("de_DE"));
    Desk desk("gpus=16 networks=compute model=llama-3.1-8b job-gpus=8");
    desk.enter("gpus", "1,024");
    WEFT_CONTAINS(desk.text("remark-gpus"), "is unclear");
    QCOMPARE(desk.group("server").count, 2);
    desk.enter("gpus", "1.024");
    QCOMPARE(desk.group("server").count, 128);
    QCOMPARE(shownIn(desk, "gpus"), "1.024");
    desk.enter("rack-kw", "32,5");
    QCOMPARE(settingsIn(desk).get(setting::rackPower), Watts(32.5e3));
    QCOMPARE(shownIn(desk, "rack-kw"), "32,5 kW");
  }
};

WEFT_TEST(RequirementsTest)

}  // namespace weft::test

#include "requirements_test.moc"

#include "model/checks/take_inventory.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/report_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/editing/apply_settings.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class SettingsTest : public QObject {
  Q_OBJECT

 private slots:
  void declarationsAreWhole() {
    QSet<QString> keys;
    for (const SettingSpec* spec : allSettings()) {
      QVERIFY2(!keys.contains(spec->key) && *spec->label && *spec->help, spec->key);
      keys << spec->key;
      QCOMPARE(std::ranges::count(topicsInOrder, spec->topic), 1);
      const QString fallback = Settings().text(*spec);
      QCOMPARE(spec->canonical(spec->display(fallback)), fallback);
    }
    QVERIFY(keys.contains("gpus"));
  }

  void valuesAreTypedAndStoredOneWay() {
    Settings settings;
    settings.set(setting::nicRate, "0.8T");
    settings.set(setting::oversubscription, "3:1");
    settings.set(setting::networks, "OOB, compute");
    settings.set(setting::tokens, "15.6T");
    QVERIFY(settings.get(setting::nicRate) == gbps(800));
    QCOMPARE(settings.get(setting::oversubscription), 3.0);
    QCOMPARE(settings.text(setting::networks), "compute,oob");
    QCOMPARE(settings.get(setting::tokens), 15'600'000'000'000);
    settings.set(setting::oversubscription, "auto");
    QVERIFY(!settings.find(setting::oversubscription));
  }

  void nonsenseIsRefusedByName() {
    for (const SettingSpec* spec : allSettings()) {
      if (spec->kind == ValueKind::Text) continue;
      for (const char* text : {"-1e9", "1e300", "nan", "many"}) {
        WEFT_CONTAINS(errorOf([&] { Settings().set(*spec, text); }), spec->key);
      }
    }
    WEFT_CONTAINS(errorOf([] { sizedAs("gpus=2.5"); }), "whole number");
    WEFT_CONTAINS(errorOf([] { sizedAs("spins=4"); }), "Did you mean spines?");
  }

  void listsAreCheckedWhenTheyAreSet() {
    for (const char* key : {"leave-out", "other-jobs", "exchange-rates", "oob-subnet"}) {
      Settings settings;
      WEFT_CONTAINS(errorOf([&] { settings.set(settingByKey(key), "nonsense"); }), key);
      QVERIFY(settings == Settings());
    }
    Settings settings;
    QCOMPARE(settings.get(setting::oobSubnet).prefix, 12);
    settings.set(setting::leaveOut, "Findings; bom");
    settings.set(setting::exchangeRates, "eur 0,92; CNY 7.2");
    settings.set(setting::oobSubnet, "10.1.0.0/16");
    const Settings shared = settings.inTopics(isSharedByVariants);
    QVERIFY(shared.get(setting::leaveOut) ==
            (std::vector{ReportPart::Bom, ReportPart::FindingList}));
    QCOMPARE(shared.get(setting::exchangeRates).perDollar.value("EUR"), 0.92);
    QCOMPARE(settings.get(setting::oobSubnet).first, quint64{0x0A010000});
  }

  void aNewSizeReplacesTheOld() {
    Scenario scenario = sizedAs("servers=4");
    applySettings(scenario, settingsOf("gpus=64"));
    QCOMPARE(takeInventory(scenario).counts.servers, 8);
  }
};

WEFT_TEST(SettingsTest)

}  // namespace weft::test

#include "settings_test.moc"

#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/workload_settings.h"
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

  void aNewSizeReplacesTheOld() {
    Scenario scenario = sizedAs("servers=4");
    applySettings(scenario, settingsOf("gpus=64"));
    QCOMPARE(takeInventory(scenario).counts.servers, 8);
  }
};

WEFT_TEST(SettingsTest)

}  // namespace weft::test

#include "settings_test.moc"

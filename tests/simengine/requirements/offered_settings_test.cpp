#include "model/catalog/part_search.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/local_values.h"
#include "model/editing/apply_settings.h"
#include "model/editing/fitting_parts.h"
#include "model/sizing/prerequisites.h"
#include "simengine/study/study.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/requirements/subjects.h"

namespace weft::test {

class OfferedSettingsTest : public QObject {
  Q_OBJECT

  /// A value that the setting takes and does not have. Empty if none is at hand.
  static QString anotherValue(const SettingSpec& spec, const Settings& settings) {
    const QString now = settings.text(spec);
    if (spec.lookup == Lookup::Switch)
      return settings.get(setting::transport) == Transport::Roce ? "SN4700" : "QM9790";
    if (isNumeric(spec))
      return QString::number(
          std::clamp(now.isEmpty() ? 2 : now.toDouble() + 1, spec.least, spec.most));
    QStringList others = spec.choices;
    others.removeAll(now);
    return others.value(0);
  }

 private slots:
  void aHiddenSettingChangesNothing_data() {
    QTest::addColumn<QString>("design");
    QTest::newRow("InfiniBand") << "transport=ib networks=compute";
    QTest::newRow("Ethernet") << "wiring=tor networks=compute,frontend,oob";
  }
  void aHiddenSettingChangesNothing() {
    QFETCH(const QString, design);
    const Study plain(sizedAs("gpus=32 model=llama-3.1-8b hash-seeds=1 " + design));
    Scenario changed = plain.scenario();
    std::vector<Assignment> hidden;
    for (const SettingSpec* spec : allSettings()) {
      // Shared storage would give the storage class its prerequisite.
      if (missingPrerequisite(*spec, changed) && spec != &setting::storageFabric)
        hidden.push_back({spec->key, anotherValue(*spec, changed.settings)});
    }
    QVERIFY(hidden.size() > 30);
    applySettings(changed, hidden);
    const Study after(changed);
    QVERIFY(after.scenario().design == plain.scenario().design);
    QCOMPARE(after.inventory().bom.cost, plain.inventory().bom.cost);
    QCOMPARE(after.simulation().training->completion, plain.simulation().training->completion);
  }

  void everySettingHasASubject() {
    for (const SettingSpec* spec : allSettings()) {
      const auto holdsIt = [&](const Subject& subject) {
        return std::ranges::count(subject.topics, spec->topic) > 0;
      };
      QVERIFY2(std::ranges::count_if(settingSubjects(), holdsIt) ==
                   (spec->topic == SettingTopic::Quote ? 0 : 1),
               spec->key);
    }
  }

  void sizingTakesThePartsThatFitAndNoOthers_data() {
    QTest::addColumn<QString>("design");
    QTest::newRow("generic") << "gpus=1024";
    QTest::newRow("NVL72") << "gpus=576 blueprint=nvl72-gb300-ethernet networks=compute";
    QTest::newRow("InfiniBand") << "gpus=512 blueprint=superpod-b200 networks=compute";
    QTest::newRow("Ascend") << "gpus=256 blueprint=huawei-ascend networks=compute";
  }
  void sizingTakesThePartsThatFitAndNoOthers() {
    QFETCH(const QString, design);
    const Scenario scenario = sizedAs(design);
    QStringList wrong;
    for (const SettingSpec* spec :
         {&setting::switchModel, &setting::spineSwitch, &setting::nic, &setting::server}) {
      for (const Candidate& candidate : candidatesFor(*spec, scenario)) {
        Scenario tried = scenario;
        const QString error = errorOf([&] { applySettings(tried, {{spec->key, candidate.part}}); });
        if (error.isEmpty() != candidate.misfit.isEmpty())
          wrong << QStringList{spec->key, candidate.part, candidate.misfit, error}.join(' ');
      }
    }
    QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
  }

  void aSearchFindsServersByTheirBoard() {
    const auto found = [](const QString& query) {
      QStringList models;
      const Catalog& catalog = Catalog::shipped();
      for (const Part* part : searchParts(catalog.ofKind(PartKind::Server), catalog, query))
        models << part->model;
      return models;
    };
    QCOMPARE(found("HGX B200"), (QStringList{"HGX B200", "DGX B200", "8 × B200, 8 × 400G"}));
    QCOMPARE(found("dell hgx h100"), QStringList{"PowerEdge XE9680"});
    QCOMPARE(found("dgxh200"), QStringList{"DGX H200"});
    QCOMPARE(found("HGX MI300X"), QStringList());
  }
};

WEFT_TEST(OfferedSettingsTest)

}  // namespace weft::test

#include "offered_settings_test.moc"

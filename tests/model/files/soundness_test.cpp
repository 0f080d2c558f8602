#include "model/sizing/soundness.h"

#include <QLocale>
#include <QScopeGuard>
#include <QTemporaryDir>

#include "model/checks/waivers.h"
#include "model/core/language.h"
#include "model/editing/clipboard.h"
#include "model/editing/part_editing.h"
#include "model/io/store/database.h"
#include "model/io/store/project_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class SoundnessTest : public QObject {
  Q_OBJECT

  static QString refusalOf(const Project& project, const QString& statement = {}) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("p.weft");
    saveProject(project, path);
    if (!statement.isEmpty()) Database(path, Database::Access::Create, path).run(statement);
    try {
      loadProject(path);
    } catch (const InputError& error) {
      return error.message();
    }
    return {};
  }

 private slots:
  void aStrangersProjectIsChecked() {
    const Project good = Project::of(sizedAs("gpus=16"));
    QCOMPARE(refusalOf(good), QString());
    WEFT_CONTAINS(refusalOf(good, "ALTER TABLE parts ADD COLUMN more AS (zeroblob(9))"), "damaged");

    Project crowded = good;
    crowded.variants.resize(mostVariants + 1, good.variants.front());
    WEFT_CONTAINS(refusalOf(crowded), "13 variants");

    Project odd = good;
    Part management = odd.catalog.at("generic-management-switch");
    management.banks.resize(1);
    odd.catalog.add(management);
    WEFT_CONTAINS(refusalOf(odd), "generic-management-switch");
  }

  void acceptancesHoldInEveryLocale() {
    const auto restore = qScopeGuard([before = QLocale()] {
      useLanguage("en_US");
      QLocale::setDefault(before);
    });
    Scenario scenario = sizedAs("gpus=2048 oversubscription=2.5 rack-kw=8.5 halls=2 room-kw=900");
    const Findings found = takeInventory(scenario).findings;
    QVERIFY(codesOf(found).contains("oversubscribed") &&
            codesOf(found).contains("rack-overloaded"));
    for (const Finding& finding : found) waiveFinding(scenario, finding, "Agreed");
    for (const char* name : {"de_DE", "fr_FR", "zh_CN"}) {
      useLanguage(name);
      for (const Finding& finding : takeInventory(scenario).findings)
        QVERIFY2(finding.isWaived(), qPrintable(finding.title()));
    }
  }

  void aReshapedPartSizesEveryVariantAgain() {
    Project project = Project::of(sizedAs("gpus=1024 switch=SN5600"));
    project.variants.push_back(project.variants.front());
    Scenario edited = project.scenario(0);
    storePart(edited,
              withField(edited.catalog.at("nvidia-sn5600"), edited.catalog, "ports.0.cages", "32"));
    project.store(0, edited);
    QCOMPARE(takeInventory(project.scenario(1)).counts.leaves, 32);
  }

  void pastedBundlesKeepTheirPlanes() {
    const Scenario original = sizedAs("gpus=256 planes=2 networks=compute");
    std::vector<ItemId> groups;
    groups.reserve(original.design.groups.size());
    for (const Group& group : original.design.groups) groups.push_back(group.id);
    Scenario copy = emptyScenario();
    pasteItems(copy, copyItems(original, groups));
    QCOMPARE(copy.design.bundles.front().planes, 2);
  }
};

WEFT_TEST(SoundnessTest)

}  // namespace weft::test

#include "soundness_test.moc"

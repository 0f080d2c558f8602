#include "model/sizing/soundness.h"

#include <QLocale>
#include <QScopeGuard>
#include <QTemporaryDir>

#include "model/checks/take_inventory.h"
#include "model/checks/waivers.h"
#include "model/core/language.h"
#include "model/editing/clipboard.h"
#include "model/editing/part_editing.h"
#include "model/editing/variants.h"
#include "model/io/store/database.h"
#include "model/io/store/project_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class SoundnessTest : public QObject {
  Q_OBJECT

  static QString refusalOf(const QString& statement) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("p.weft");
    saveProject(Project::of(sizedAs("gpus=16")), path);
    Database(path, Database::Access::Create, path).run(statement);
    return errorOf([&] { loadProject(path); });
  }

 private slots:
  void aStrangersProjectIsChecked() {
    QCOMPARE(refusalOf("SELECT 1"), QString());
    WEFT_CONTAINS(refusalOf("ALTER TABLE parts ADD COLUMN more AS (zeroblob(9))"), "damaged");
    WEFT_CONTAINS(refusalOf("INSERT INTO variants SELECT parts.position, name, 0, design, layout "
                            "FROM variants, parts WHERE parts.position BETWEEN 1 AND 12"),
                  "13 variants");
    WEFT_CONTAINS(refusalOf("UPDATE parts SET part = json_remove(part, '$.ports[1]') WHERE "
                            "json_extract(part, '$.id') = 'generic-management-switch'"),
                  "generic-management-switch");
  }

  void waiversHoldInEveryLocale() {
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
    storeAndResize(project, 0, edited);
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

#include "model/io/store/records.h"

#include <QTemporaryDir>

#include "model/checks/take_inventory.h"
#include "model/core/files.h"
#include "model/core/settings/report_settings.h"
#include "model/editing/apply_settings.h"
#include "model/io/store/database.h"
#include "model/io/store/fingerprint.h"
#include "model/io/store/project_file.h"
#include "model/io/writers/design_file.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

/// every-record.weft is an imported design in the first release's format, with one record of each
/// kind, and with `leave-out` and `other-jobs` that the release stored unchecked.
class RecordsTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  QString released(const QString& statement = "SELECT 1") {
    QString path = folder_.filePath("deal.weft");
    writeFileAtomically(path, contentOf(sourceFile("tests/model/formats/every-record.weft")));
    Database(path, Database::Access::Create, path).run(statement);
    return path;
  }

  static std::vector<QVariantList> rowsOf(const QString& path) {
    return Database(path, Database::Access::ReadOnly, path)
        .run("SELECT * FROM attachments UNION ALL SELECT * FROM settings ORDER BY 1, 2");
  }

  /// Through a Scenario, as every edit goes.
  bool survivesASave(const QString& path) {
    const QString again = folder_.filePath("again.weft");
    saveProject(Project::of(loadProject(path).scenario(0)), again);
    return rowsOf(again) == rowsOf(path);
  }

 private slots:
  void eachRecordIsReadIntoItsMember() {
    const Scenario scenario = loadProject(released()).scenario(0);
    QVERIFY(scenario.unreadShared.isEmpty() && scenario.unreadOwn.isEmpty());
    QCOMPARE(scenario.prices.entries.at(0).listPrice->amount(), 40'000);
    QCOMPARE(scenario.savedDrills.value("Slow").failures.at(0).share, 0.5);
    QCOMPARE(scenario.requests.value().sample.at(1).prompt, 700);
    QCOMPARE(scenario.measuredRuns.at(0).points.at(0).at(Reading::TokensPerSecond), 202);
    QVERIFY(scenario.logoPng.startsWith("\x89PNG"));
    QCOMPARE(scenario.drill.failures.at(0).device.ordinal, 3);
    QCOMPARE(scenario.importedNames.groups.at(0).devices.at(3), "gpu04");
    QCOMPARE(scenario.importedNames.cables.at(0).upper.port, "swp1");
    QCOMPARE(scenario.importReport.value().fileName, "c.csv");
    QVERIFY(scenario.waivers.at(0).isLegacy);
    QCOMPARE(scenario.calibration.value().changes.at(0).after, "0.9");
    QCOMPARE(findingOf(takeInventory(scenario).findings, "oversubscribed").waivedBecause, "Agreed");
  }

  void rowsAreSavedAsTheyCameKnownOrNot() {
    QVERIFY(survivesASave(released(R"(INSERT INTO attachments VALUES (NULL, 'quote', '{"n":7}'), )"
                                   R"((0, 'variant.zones', '{"all":[1,2]}'))")));
  }

  void theJsonExportHoldsThemAll() {
    Project project = loadProject(released(R"(INSERT INTO attachments VALUES (0, 'zones', '{}'))"));
    project.variants[0].waivers.push_back(
        {.code = "oob-missing", .subject = {"drawn.1"}, .values = {"a|b", ""}, .reason = "Later"});
    const Scenario scenario = project.scenario(0);
    const Inventory inventory = takeInventory(scenario);
    const QString path = folder_.filePath("deal.json");
    writeFileAtomically(path, designJson({project, scenario, inventory, Audience::Internal}).bytes);
    QVERIFY(readDesignJson(path) == project);
  }

  void aBadStoredSettingIsIgnoredAloudUntilItIsSet() {
    Scenario scenario = loadProject(released()).scenario(0);
    QVERIFY(scenario.settings.get(setting::leaveOut).empty());
    WEFT_CONTAINS(ignoredIn(scenario).at(0), "bom,nonsense");
    WEFT_CONTAINS(ignoredIn(scenario).at(1), "garbage");
    applySettings(scenario, settingsOf("leave-out=bom"));
    const Findings findings = takeInventory(scenario).findings;
    QCOMPARE(codesOf(findings).count("ignored-setting"), 1);
    findingOf(findings, "ignored-setting").fix(scenario);
    QCOMPARE(ignoredIn(scenario), QStringList());
  }

  void aDamagedRecordIsNamedAndKept() {
    const QString path =
        released(R"(UPDATE attachments SET content = replace(content, '"down"', '"lost"') )"
                 R"(WHERE key = 'variant.failures')");
    Scenario scenario = loadProject(path).scenario(0);
    const Finding finding = findingOf(takeInventory(scenario).findings, "damaged-record");
    QCOMPARE(finding.severity(), Severity::Error);
    WEFT_CONTAINS(finding.detail(),
                  R"(deal.weft, variant A, variant.failures: "failures[0].mode" must be one of)");
    QVERIFY(survivesASave(path));
    finding.fix(scenario);
    QVERIFY(scenario.unreadOwn.isEmpty());
  }

  void damagedPricesAreRefused() {
    const QString path = released(
        "UPDATE attachments SET content = replace(content, '40000', '-1') WHERE key = 'prices'");
    WEFT_CONTAINS(errorOf([&] { loadProject(path); }),
                  R"(deal.weft, prices: "entries[0].price" must be a number)");
  }

  void aFingerprintFollowsTheRecordsAndNotTheLayout() {
    Scenario scenario = loadProject(released()).scenario(0);
    const QByteArray before = fingerprintOf(scenario);
    scenario.layout.offsets[scenario.design.groups[0].id] = {5, 5};
    QCOMPARE(fingerprintOf(scenario), before);
    scenario.drill = {};
    QVERIFY(fingerprintOf(scenario) != before);
  }
};

WEFT_TEST(RecordsTest)

}  // namespace weft::test

#include "records_test.moc"

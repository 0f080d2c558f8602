#include "model/io/store/project_file.h"

#include <QTemporaryDir>

#include "model/checks/take_inventory.h"
#include "model/core/files.h"
#include "model/io/import/import.h"
#include "model/io/store/database.h"
#include "model/sizing/sizing.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class ProjectFileTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  QString savedProject(const QString& name) {
    saveProject(Project::of(sizedAs("gpus=64")), folder_.filePath(name));
    return folder_.filePath(name);
  }

 private slots:
  void aProjectComesBackWhole() {
    Scenario scenario =
        sizedAs("gpus=4096 transport=ib name='\";--<b>交换机 tokens=15.6T model=llama-3.1-8b");
    drawLinks(scenario, drawServers(scenario, 2, 4, 4), drawSwitches(scenario, Role::Leaf, 1, 40),
              Pattern::TopOfRack, 4);
    scenario.design.group(sized::spines)->pins = {Pin::Count, Pin::Name};
    scenario.layout.offsets[sized::spines] = {12.5, -3};
    Project project = Project::of(scenario);
    project.variants.push_back({"B", {}, sizedAs("gpus=16").design});
    project.baseline = 1;
    saveProject(project, folder_.filePath("whole.weft"));
    QVERIFY(loadProject(folder_.filePath("whole.weft")) == project);
  }

  void aQuoteKeepsItsOwnPrices() {
    Scenario scenario = sizedAs("gpus=256");
    Part part = scenario.catalog.at("nvidia-sn5600");
    part.price.value = *part.price.value + Money::fromAmount(1000);
    scenario.catalog.add(part);
    saveProject(Project::of(scenario), folder_.filePath("quote.weft"));
    const Money stored =
        takeInventory(loadProject(folder_.filePath("quote.weft")).scenario(0)).bom.cost;
    QCOMPARE((stored - takeInventory(sizedAs("gpus=256")).bom.cost).amount(), 6000);
  }

  void otherFilesAreRefusedAndLeftAlone() {
    const QString path = folder_.filePath("other.weft");
    WEFT_CONTAINS(errorOf([&] { loadProject(path); }), "Cannot read");
    QVERIFY(!QFile::exists(path));
    Database(path, Database::Access::Create, path).run("CREATE TABLE songs (title)");
    for (const QByteArray& content : {contentOf(path), QByteArray(), QByteArray(5000, 'x')}) {
      writeFileAtomically(path, content);
      WEFT_CONTAINS(errorOf([&] { loadProject(path); }), "other.weft is not a Weft project");
      QCOMPARE(contentOf(path), content);
    }
  }

  void damageIsNamed_data() {
    QTest::addColumn<QString>("sql");
    QTest::addColumn<QString>("cause");
    QTest::newRow("newer") << "PRAGMA user_version = 99"
                           << "newer Weft";
    QTest::newRow("no table") << "DROP TABLE parts"
                              << "damaged";
    QTest::newRow("no parts") << "DELETE FROM parts"
                              << "no part";
    QTest::newRow("bad setting") << "UPDATE settings SET value = '-5'"
                                 << "gpus";
    QTest::newRow("bad JSON") << "UPDATE variants SET design = '{'"
                              << "not valid JSON";
    QTest::newRow("bad count")
        << R"(UPDATE variants SET design = replace(design, '"count":8', '"count":0'))"
        << "groups[0].count";
  }

  void damageIsNamed() {
    QFETCH(QString, sql);
    QFETCH(QString, cause);
    const QString path = savedProject("damaged.weft");
    Database(path, Database::Access::Create, path).run(sql);
    const QString message = errorOf([&] { loadProject(path); });
    WEFT_CONTAINS(message, "damaged.weft");
    WEFT_CONTAINS(message, cause);
  }

  void aCutFileIsDamaged() {
    const QString path = savedProject("cut.weft");
    writeFileAtomically(path, contentOf(path).left(9000));
    WEFT_CONTAINS(errorOf([&] { loadProject(path); }), "damaged");
  }

  void whatWouldNotOpenIsNotSaved() {
    const QString path = savedProject("good.weft");
    const QByteArray before = contentOf(path);
    Project unsound = loadProject(path);
    unsound.variants[0].design.groups[0].perBlock = 0;
    WEFT_CONTAINS(errorOf([&] { saveProject(unsound, path); }), "groups[0].per_block");
    Project lossy = loadProject(path);
    lossy.requests = RequestLog{.name = "empty.csv"};
    WEFT_CONTAINS(errorOf([&] { saveProject(lossy, path); }), "Nothing was saved");
    QCOMPARE(contentOf(path), before);
  }

  void theLargestGenericSwitchIsSavedAndOpens_data() {
    QTest::addColumn<QString>("settings");
    QTest::newRow("out of band") << "server=nvidia-gb200-nvl72 rack-kw=150 gpus=73728";
    QTest::newRow("asked for") << "gpus=64 switch-ports=4096";
  }
  void theLargestGenericSwitchIsSavedAndOpens() {
    QFETCH(QString, settings);
    const Project project = Project::of(sizedAs(settings));
    QVERIFY(std::ranges::any_of(project.catalog.ofKind(PartKind::Switch),
                                [](const Part* part) { return part->mainBank().cages == 4096; }));
    saveProject(project, folder_.filePath("large.weft"));
    QVERIFY(loadProject(folder_.filePath("large.weft")).variants == project.variants);
  }

  void anImportCannotAddOneVariantTooMany() {
    Project project = Project::of(sizedAs("gpus=16"));
    project.variants.resize(mostVariants, Variant(project.variants.front()));
    WEFT_CONTAINS(errorOf([&] { addImportedVariant(project, "Built", project.scenario(0)); }),
                  "at most 12 variants");
  }

  void aFailedSaveSaysWhere() {
    WEFT_CONTAINS(errorOf([&] { savedProject("nowhere/a.weft"); }), "nowhere/a.weft");
  }
};

WEFT_TEST(ProjectFileTest)

}  // namespace weft::test

#include "project_file_test.moc"

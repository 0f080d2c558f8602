#include <QJsonDocument>

#include "model/checks/take_inventory.h"
#include "model/core/settings/project_settings.h"
#include "model/io/store/migrations.h"
#include "model/io/store/project_file.h"
#include "model/physical/bom/inventory.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class FormatVersionsTest : public QObject {
  Q_OBJECT

  static QString fixture(int version, const char* extension) {
    return sourceFile(QString("tests/model/formats/version-%1.%2").arg(version).arg(extension));
  }

 private slots:
  /// Beside each project is what `weft-cli summary --json` said of it when its format was current.
  void everyVersionOpensWithItsFigures() {
    for (int version = 1; version <= projectFormatVersion; ++version) {
      const Project project = loadProject(fixture(version, "weft"));
      const QJsonObject then =
          QJsonDocument::fromJson(contentOf(fixture(version, "json"))).object();
      QCOMPARE(project.variants.size(), 2U);
      const Inventory now = takeInventory(project.scenario(project.baseline));
      QVERIFY(project.catalog.edition() == (version == 1 ? Edition::First : Edition::Ordering));
      QCOMPARE(codesOf(now.findings).contains("older-catalog"), version == 1);
      QCOMPARE(static_cast<int>(now.facility.racks.size()), then["racks"].toInt());
      QCOMPARE(now.counts.leaves, then["leaves"].toInt());
      QCOMPARE(now.counts.leafSpineLinks, then["leaf_spine_links"].toInt());
      QCOMPARE(now.bom.cost.amount(), then["cost"].toDouble());
      QCOMPARE(now.bom.power.value(), then["power_w"].toDouble());
    }
  }

  void aSavedSwitchOf4096PortsOpens() {
    const Project project = loadProject(sourceFile("tests/model/formats/too-many-cages.weft"));
    const Group& servers = project.variants[0].design.groups[0];
    QCOMPARE(servers.count * project.catalog.at(servers.part).server->gpus, 73'728);
  }

  void anOlderFileIsMigratedStepByStepAndLeftAsItIs() {
    const QByteArray before = contentOf(fixture(1, "weft"));
    const std::array<Migration, 2> steps{
        [](Database& database) {
          database.run("UPDATE settings SET value = 'second' WHERE key = 'customer'");
        },
        [](Database& database) {
          database.run("UPDATE settings SET value = value || ', third' WHERE key = 'customer'");
        }};
    QCOMPARE(loadProject(fixture(1, "weft"), steps).shared.get(setting::customer), "second, third");
    QCOMPARE(contentOf(fixture(1, "weft")), before);
  }
};

WEFT_TEST(FormatVersionsTest)

}  // namespace weft::test

#include "format_versions_test.moc"

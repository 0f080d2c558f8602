#include <QTemporaryDir>

#include "model/catalog/price_rules.h"
#include "model/checks/take_inventory.h"
#include "model/editing/new_catalog.h"
#include "model/editing/part_editing.h"
#include "model/editing/substitution.h"
#include "model/io/store/project_file.h"
#include "model/sizing/sizing.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class OrderingTest : public QObject {
  Q_OBJECT

  static Scenario designOf(const QString& settings) {
    return sizedAs("networks=compute spares=0 " + settings);
  }

  static qint64 quantityWhere(const Bom& bom, const std::function<bool(const BomLine&)>& counts) {
    qint64 quantity = 0;
    for (const BomLine& line : bom.lines) quantity += counts(line) ? line.quantity : 0;
    return quantity;
  }
  static qint64 ofCode(const Bom& bom, const QString& code) {
    return quantityWhere(bom, [&](const BomLine& line) { return line.partNumber == code; });
  }
  static qint64 ofKind(const Bom& bom, PartKind kind) {
    return quantityWhere(bom, [&](const BomLine& line) { return line.part->kind == kind; });
  }

  static QStringList errorsOf(const Scenario& scenario) {
    QStringList codes;
    for (const Finding& finding : takeInventory(scenario).findings) {
      if (finding.severity() == Severity::Error) codes << finding.code();
    }
    return codes;
  }

  /// False unless the finding is there, and its fix ends it without adding an error.
  static bool isMended(Scenario scenario, const QString& code) {
    const QStringList before = errorsOf(scenario);
    const Findings findings = takeInventory(scenario).findings;
    const auto found = std::ranges::find(findings, code, &Finding::code);
    if (found == findings.end() || !found->fix) return false;
    found->fix(scenario);
    const auto remains = [&](const Finding& finding) {
      return finding.code() == code && finding.subject == found->subject;
    };
    return std::ranges::none_of(takeInventory(scenario).findings, remains) &&
           std::ranges::all_of(errorsOf(scenario),
                               [&](const QString& error) { return before.contains(error); });
  }

 private slots:
  void everyCodeHasASourceAndBelongsToOnePart() {
    QSet<QString> seen;
    for (const Part* part : Catalog::shipped().all()) {
      QVERIFY2(part->codes.empty() || !(part->codeSource.isEmpty() || part->vendor.isEmpty()),
               qPrintable(part->id));
      for (const OrderingCode& form : part->codes) {
        QVERIFY2(!seen.contains(form.code), qPrintable(form.code));
        QVERIFY2(form.length.has_value() == (part->kind == PartKind::Cable), qPrintable(form.code));
        seen << form.code;
      }
    }
  }

  void likeSwitchesHaveLikePrices() {
    const Catalog& catalog = Catalog::shipped();
    const auto priceOf = [&](const char* id) { return *catalog.at(id).price.value; };
    QCOMPARE(priceOf("huawei-ce9866-128dq"), priceOf("nvidia-sn5600"));
    QVERIFY(priceOf("nvidia-sn5400") < priceOf("nvidia-sn5600"));
    WEFT_NEAR(estimatedSwitchPrice(Transport::InfiniBand, gbps(115'200)).amount(),
              priceOf("nvidia-q3400").amount(), 0.01);
    for (const Part* part : catalog.ofKind(PartKind::Switch)) {
      const PortBank& main = part->mainBank();
      if (main.cageType == "RJ45" || !main.builtInOptics.isEmpty() || !part->components.empty())
        continue;
      BitRate throughput;
      for (const PortBank& bank : part->banks)
        throughput += bank.cageRate * (bank.use == main.use ? bank.cages : 0);
      WEFT_NEAR(part->price.value->amount(),
                estimatedSwitchPrice(*part->transport, throughput, part->packetBuffer > Bytes(1e9))
                    .amount(),
                0.01);
    }
  }

  /// A twin-port module for each two links at a switch, and one module at each NIC.
  void xdrTakesSingleModeModules() {
    const Bom bom =
        takeInventory(designOf("gpus=576 server=nvidia-dgx-b300 transport=ib media=optics")).bom;
    QCOMPARE(ofCode(bom, "980-9IAT0-00XM00"), 576);
    QCOMPARE(ofCode(bom, "980-9IAH1-00XM00"), 3 * 576 / 2);
    QCOMPARE(ofKind(bom, PartKind::Transceiver), 576 + 3 * 576 / 2);
    QCOMPARE(bom.orderableFabricShare(), 1.0);
    QCOMPARE(quantityWhere(
                 bom, [](const BomLine& line) { return line.ordering() == Ordering::Included; }),
             576);
  }

  void nvidiaAndAristaDesignsCanBeOrdered() {
    const QStringList systems{"gpu=H100", "server=nvidia-dgx-h100", "server=nvidia-dgx-b300",
                              "gpu=GB200", "gpu=GB300"};
    const QStringList fabrics{"vendor=NVIDIA", "vendor=Arista", "transport=ib"};
    for (const QString& system : systems) {
      for (const QString& fabric : fabrics) {
        for (const int gpus : {288, 2304}) {
          const QString settings = QString("gpus=%1 %2 %3").arg(gpus).arg(system, fabric);
          const Inventory inventory = takeInventory(designOf(settings));
          QVERIFY2(
              inventory.bom.orderableFabricShare() >= 0.9 && inventory.cabling.problems.empty(),
              qPrintable(settings));
          for (const MediaItem& item : inventory.cabling.items) {
            const bool isOneRun =
                item.part->kind == PartKind::Cable && item.part->media->ports == 1;
            QVERIFY(!isOneRun || item.length >= inventory.facility.lengthOfLink[item.link]);
            QVERIFY2(
                item.part->codes.empty() ||
                    item.part->codeFor(item.length, Airflow::PortIntake, Supply::Ac) != nullptr,
                qPrintable(item.part->id));
          }
        }
      }
    }
  }

  void eightLanesTakeTwoMpo12OrOneMpo16() {
    const QString design = "gpus=1024 switch=SN5610 uplink-gbps=800 media=optics";
    const Bom branded = takeInventory(designOf(design)).bom;
    QCOMPARE(ofCode(branded, "980-9I510-F4NS00"), 1024 / 2 + 2 * 512);
    QCOMPARE(ofKind(branded, PartKind::Cable), 1024 + 2 * 512);
    const Inventory plain = takeInventory(designOf(design + " branded-media=no"));
    const int fibre = plain.cabling.cableAtEnd[2 * plain.fabric.linksOf(sized::uplinks).first];
    QCOMPARE(plain.cabling.items[fibre].part->media->connector, "MPO-16 APC");
  }

  void coPackagedOpticsTakeNoModule() {
    const Scenario scenario = designOf("gpus=576 server=nvidia-dgx-b300 switch=Q3450-LD");
    QCOMPARE(ofKind(takeInventory(scenario).bom, PartKind::Transceiver), 576);
    QVERIFY(isMended(scenario, "liquid-switch"));
  }

  void linearModulesAreBoughtOnRequest() {
    const QString design = "gpus=1024 vendor=Arista media=optics";
    QCOMPARE(ofCode(takeInventory(designOf(design)).bom, "LPO-800G-2DR4"), 0);
    QCOMPARE(ofCode(takeInventory(designOf(design + " linear-optics=yes")).bom, "LPO-800G-2DR4"),
             3 * 1024 / 2);
  }

  void airflowAndSupplyPickTheCode() {
    const QString design = "gpus=256 switch=QM9700 ";
    QVERIFY(ofCode(takeInventory(designOf(design + "airflow=port-exhaust")).bom,
                   "920-9B210-00FN-0M0") > 0);
    QVERIFY(ofCode(takeInventory(designOf(design + "airflow=port-intake")).bom, "MQM9700-NS2R") >
            0);
    QVERIFY(isMended(designOf(design + "supply=dc"), "no-code-for-form"));
  }

  void whatDoesNotPlugInIsAnErrorWithAFix() {
    QVERIFY(isMended(designOf("gpus=512 server=nvidia-dgx-b300 transport=roce planes=1"),
                     "nic-cannot-run"));
    Scenario ethernetOnly = designOf("gpus=256 transport=ib");
    ethernetOnly.design.group(sized::servers)->part = "dell-poweredge-xe9785";
    QVERIFY(isMended(ethernetOnly, "nic-lacks-transport"));
    Scenario multimode = designOf("gpus=576 server=nvidia-dgx-b300 transport=ib");
    chooseMedia(multimode, sized::uplinks, "sr");
    QVERIFY(isMended(multimode, "media-not-sold"));
    Scenario cells = designOf("gpus=1024");
    cells.design.group(sized::spines)->part = "arista-7720r4-128pe";
    QVERIFY(isMended(cells, "fabric-only-ports"));
  }

  void aRackScaleSystemBringsItsRack() {
    const Inventory inventory = takeInventory(designOf("gpus=288 gpu=GB300"));
    const Bom& bom = inventory.bom;
    QCOMPARE(ofKind(bom, PartKind::PowerShelf), 4 * 8);
    QCOMPARE(ofKind(bom, PartKind::ScaleUpSwitch), 4 * 9);
    QCOMPARE(ofKind(bom, PartKind::Cabinet), std::ssize(inventory.facility.racks));
    Watts cooled;
    for (const BomLine& line : bom.lines) {
      if (line.part->kind == PartKind::Cdu)
        cooled += Watts(1e3 * line.part->capacity) * static_cast<double>(line.quantity);
    }
    QVERIFY(cooled >= Watts(4 * 142e3));
  }

  void everyCordHasAnOutlet() {
    Scenario scenario = designOf("gpus=256 server=nvidia-dgx-h100");
    const Bom usual = takeInventory(scenario).bom;
    QCOMPARE(ofKind(usual, PartKind::PowerCord), 32 * 6 + 2 * ofKind(usual, PartKind::Switch));
    for (const Part* pdu : Catalog::shipped().ofKind(PartKind::Pdu))
      storePart(scenario, withField(*pdu, scenario.catalog, "outlets", "2"));
    const Bom few = takeInventory(scenario).bom;
    QVERIFY(2 * ofKind(few, PartKind::Pdu) >= ofKind(few, PartKind::PowerCord));
  }

  void enteredCodesSetTheLengthsThatAreBought() {
    Scenario scenario = designOf("gpus=512 vendor=generic media=optics");
    const Part& fibre = scenario.catalog.at("generic-mmf");
    WEFT_CONTAINS(errorOf([&] { withField(fibre, scenario.catalog, "codes", "A B"); }),
                  "semicolon");
    const Part coded = withField(fibre, scenario.catalog, "codes", "OM4-50 =OLD 50m");
    QCOMPARE(fieldText(coded, "codes"), "OM4-50 =OLD 50m");
    storePart(scenario, coded);
    chooseMedia(scenario, sized::uplinks, "generic-mmf");
    QVERIFY(ofCode(takeInventory(scenario).bom, "OM4-50") >= 512);
  }

  void aStoredProjectKeepsItsTotalUntilItTakesTheCatalog() {
    const QTemporaryDir folder;
    Project project = loadProject(sourceFile("tests/model/formats/version-1.weft"));
    const Bom stored = takeInventory(project.scenario(0)).bom;
    saveProject(project, folder.filePath("p.weft"));
    project = loadProject(folder.filePath("p.weft"));
    QCOMPARE(takeInventory(project.scenario(0)).bom.cost, stored.cost);
    QCOMPARE(ofKind(stored, PartKind::Cabinet), 0);
    project.catalog.add(
        withField(project.catalog.at("nvidia-sn5400"), project.catalog, "price", "123"));
    project.catalog.add(copyOfPart(project.catalog.at("nvidia-sn5400"), project.catalog));
    takeNewCatalog(project);
    QVERIFY(ofKind(takeInventory(project.scenario(0)).bom, PartKind::Cabinet) > 0);
    QCOMPARE(project.catalog.at("nvidia-sn5400").price.value, Money::fromAmount(123));
    QVERIFY(!project.catalog.at("nvidia-sn5400").codes.empty() &&
            project.catalog.find("own-1") != nullptr);
    Project again = project;
    takeNewCatalog(again);
    QVERIFY(again == project);
  }
};

WEFT_TEST(OrderingTest)

}  // namespace weft::test

#include "ordering_test.moc"

#include "model/checks/take_inventory.h"
#include "model/design/pricing.h"
#include "model/editing/apply_settings.h"
#include "model/io/parts/price_import.h"
#include "model/physical/bom/ownership.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {

class PricesTest : public QObject {
  Q_OBJECT

  static PriceImport read(const QByteArray& file, const Scenario& scenario = emptyScenario()) {
    return readPriceList(parseSheets(file, "prices.csv"), scenario);
  }
  static Inventory priced(const QString& settings, const QByteArray& file) {
    Scenario scenario = sizedAs(settings);
    read(file, scenario).applyTo(scenario);
    return takeInventory(scenario);
  }
  static BomLine lineOf(const Inventory& inventory, const QString& id) {
    return inventory.bom.lines.at(
        std::ranges::find(inventory.bom.lines, id,
                          [](const BomLine& line) { return line.part->id; }) -
        inventory.bom.lines.begin());
  }

 private slots:
  void aLaterFileChangesOnlyItsOwnColumns() {
    Scenario scenario = sizedAs("gpus=16 switch=SN5600");
    read("part,list price,discount\nSN5600,30000,10%\n", scenario).applyTo(scenario);
    read("part,lead time\nSN5600,9\n", scenario).applyTo(scenario);
    const Inventory inventory = takeInventory(scenario);
    QCOMPARE(lineOf(inventory, "nvidia-sn5600").unitPrice, Money::fromAmount(27000));
    QCOMPARE(lineOf(inventory, "nvidia-sn5600").part->leadWeeks, 9);
    QVERIFY(read("part,list price,sold in\nSN5600,1,none\n").entries.empty());
  }

  void aRowWithoutAPriceKeepsTheEarlierOne() {
    Scenario scenario = sizedAs("gpus=16 switch=SN5600");
    read("part,net price\nSN5600,27000\n", scenario).applyTo(scenario);
    read("part,net price,lead time\nSN5600,,9\nSN2201,3000,2\n", scenario).applyTo(scenario);
    const Inventory inventory = takeInventory(scenario);
    QCOMPARE(lineOf(inventory, "nvidia-sn5600").unitPrice, Money::fromAmount(27000));
    QCOMPARE(lineOf(inventory, "nvidia-sn5600").part->leadWeeks, 9);
  }

  void aDiscountedEstimateDoesNotDisplaceAFirmPrice() {
    const QString settings = "gpus=512 networks=compute";
    const Inventory asked = takeInventory(sizedAs(settings));
    QByteArray answer = "part,net price\n";
    QMap<QString, qint64> modules;
    for (const BomLine& line : asked.bom.lines) {
      if (line.part->kind != PartKind::Transceiver) continue;
      modules[line.part->id] += line.quantity;
      answer += line.part->id.toUtf8() + ',' + QByteArray::number(line.unitPrice->amount()) + '\n';
    }
    QVERIFY(!modules.isEmpty());
    const Inventory answered = priced(settings + " discount=35", answer);
    for (const auto& [id, quantity] : modules.asKeyValueRange())
      QVERIFY2(lineOf(answered, id).quantity >= quantity, qPrintable(id));
  }

  void chineseLeadTimesAndLengthsAreRead() {
    const Scenario scenario = sizedAs("gpus=16");
    for (const auto& [heading, cell, weeks] :
         {std::tuple("交期", "现货", 0), std::tuple("交期", "4-6周", 6),
          std::tuple("交期", "30天", 5), std::tuple("交期", "3个月", 13),
          std::tuple("交期（天）", "14", 2)}) {
      const PriceImport list = read(
          QString("型号,单价,长度,%1\nMFP7E10,61,7米,%2\n").arg(heading, cell).toUtf8(), scenario);
      QVERIFY2(list.entries.size() == 1, cell);
      QCOMPARE(list.entries[0].leadWeeks, weeks);
      QCOMPARE(list.entries[0].length, Metres(7));
    }
  }

  void aLengthTakesTheTermsOfItsPart() {
    Scenario scenario = emptyScenario();
    const PriceImport file =
        read("part,length,list price,discount,margin\nMCP4Y10,,,50%,20%\nMCP4Y10,1,100,,\n");
    file.applyTo(scenario);
    const Catalog selling = pricedCatalog(scenario, PriceLevel::Selling);
    QCOMPARE(unitPrice(selling.at(file.entries.at(0).part), Metres(1)), Money::fromAmount(62.5));
  }

  void theDefaultEnergyPriceIsConverted() {
    Scenario scenario = emptyScenario();
    applySettings(scenario, {{"currency", "JPY"}, {"exchange-rates", "JPY 150"}});
    WEFT_NEAR(kilowattHourPrice(scenario.settings), 15, 1e-12);
    applySettings(scenario, {{"energy-price", "22"}});
    QCOMPARE(kilowattHourPrice(scenario.settings), 22.0);
  }

  void aMessyFileReadsAsACleanOne() {
    const PriceImport clean = read(
        "part,list price,currency,discount,lead "
        "time,length\nSN5600,48000.50,EUR,0.25,6,\nMFP7E10,61,EUR,0.1,2,7\n");
    const PriceImport messy = read(
        "Angebot 2026;;\r\n\r\nPART NUMBER;List Price;Discount;Lead time (days)\r\n;;\r\nnvidia "
        "sn5600;48.000,50 €;25 %;40\r\n\r\nmfp7e10, 7 m;€ 61,00;10%;1-2 weeks\r\n");
    QCOMPARE(clean.entries.size(), 2U);
    QVERIFY(clean.entries == messy.entries && messy.remarks.empty());
    QCOMPARE(clean.entries.back().listPrice, Money(4'800'050, *currencyFromCode("EUR")));
  }

  void whatIsNotTakenIsListedByLine() {
    const PriceImport result = read(
        "part;price\nSN9999;5\nQM9700;100\nQM9700;200\nSN5600;call us\nSN4700;0\nSN5400;¥ "
        "300\nSN5610;1.234\nSN2201;7\n");
    QStringList remarks;
    for (const PriceRemark& remark : result.remarks)
      remarks << QString::number(remark.line) + nameOf(remark.kind);
    QCOMPARE(remarks.join(' '),
             "2unmatched 3ambiguous 4ambiguous 5unreadable 6note 7unreadable 8unreadable");
    QCOMPARE(result.entries.size(), 1U);
    QVERIFY(read("part,price,currency\nSN5600,5,DOUBLOONS\n").entries.empty());
    QCOMPARE(
        read("part,price,currency\nSN5600,5,ＥＵＲ\n").entries.at(0).listPrice->currency().code(),
        "EUR");
    WEFT_CONTAINS(errorOf([] { read("part,colour\nSN5600,red\n"); }), "no column holds a price");
  }

  void everyLineOfTheBillCanBeNamed() {
    const Inventory inventory =
        takeInventory(sizedAs("gpus=256 networks=compute,storage,frontend,oob halls=2 spares=0"));
    QByteArray file = "part\tprice\n";
    for (const BomLine& line : inventory.bom.lines) file += line.description().toUtf8() + "\t10\n";
    const PriceImport result = read(file, {.catalog = inventory.fabric.catalog});
    QVERIFY2(result.remarks.empty(),
             qPrintable(result.remarks.empty() ? "" : result.remarks.front().message));
  }

  void discountMarginAndCurrencyMakeTheSellingPrice() {
    const Inventory inventory =
        priced("gpus=24 currency=EUR exchange-rates=EUR=0.9;CNY=7.2 margin=20 discount=10",
               "part,price,currency,discount\nSN5600,360000,CNY,40%\n");
    const BomLine leaf = lineOf(inventory, "nvidia-sn5600");
    QCOMPARE(
        (QList{leaf.listPrice->amount(), leaf.buyingPrice->amount(), leaf.unitPrice->amount()}),
        (QList{45'000.0, 27'000.0, 33'750.0}));
    QVERIFY(!leaf.isPriceEstimate());
    WEFT_NEAR(lineOf(inventory, "generic-nic-400g").unitPrice->amount(), 1499 * 0.9 * 0.9 / 0.8,
              1e-5);
    QCOMPARE(inventory.bom.cost.currency().code(), "EUR");
    WEFT_NEAR(inventory.bom.buyingCost.amount(), 0.8 * inventory.bom.cost.amount(), 1e-5);
  }

  void aPriceWithoutARateIsMissing() {
    const Inventory inventory = priced("gpus=24", "part,price\nSN5600,€40000\n");
    QVERIFY(!lineOf(inventory, "nvidia-sn5600").unitPrice);
    WEFT_CONTAINS(inventory.bom.leftOut(), "no price: 1");
    WEFT_CONTAINS(findingOf(inventory.findings, "no-exchange-rate").title(), "EUR");
    WEFT_CONTAINS(errorOf([] { sizedAs("exchange-rates=KRW=1,350"); }), "one US dollar buys");
  }

  void deliveryAndCountryAreChecked() {
    Scenario scenario = sizedAs("gpus=256 country=CN server-lead-weeks=12 media=optics");
    read("part,lead time,not sold in\nSN5600,4,CN\nMMA4Z00-NS-T,16,\n").applyTo(scenario);
    const Findings findings = takeInventory(scenario).findings;
    WEFT_CONTAINS(findingOf(findings, "arrives-late").message(), "idle for 4 weeks");
    for (const char* code : {"not-sold", "arrives-late"}) {
      findingOf(findings, code).fix(scenario);
      QVERIFY(!codesOf(takeInventory(scenario).findings).contains(code));
    }
  }

  void eachExtraCanBeSwitchedOff() {
    const Bom all = takeInventory(sizedAs("gpus=256 media=optics")).bom;
    QCOMPARE(quantityOf(all, PartKind::Licence), 6);
    QCOMPARE(quantityOf(all, PartKind::Support), 6 * 3);
    QCOMPARE(quantityOf(all, PartKind::Service), 10);
    QCOMPARE(lineOf(takeInventory(sizedAs("gpus=256 media=optics")), "spare:nvidia-mma1z00-ns400-t")
                 .quantity,
             6);
    for (const auto& [setting, kind] : {std::pair("pdus=no", PartKind::Pdu),
                                        {"spares=0", PartKind::Spare},
                                        {"licences=no", PartKind::Licence},
                                        {"support-years=0", PartKind::Support},
                                        {"telemetry=no", PartKind::Telemetry},
                                        {"service-days=0", PartKind::Service}}) {
      QVERIFY2(quantityOf(all, kind) > 0 &&
                   quantityOf(takeInventory(sizedAs(QString("gpus=32 ") + setting)).bom, kind) == 0,
               setting);
    }
  }

  void ownershipAddsEnergyAndRenewals() {
    const Scenario scenario =
        sizedAs("gpus=24 networks=compute pue=1.5 years=5 support-years=3 energy-price=0.2");
    const Bom bom = takeInventory(scenario).bom;
    const double energy = bom.power.value() / 1000 * 1.5 * 8760 * 0.2 * 5;
    WEFT_NEAR(ownershipOf(bom, scenario.settings).totalWithoutServers().amount(),
              bom.cost.amount() + energy + 2 * 2 * 2500, 1e-7);
  }
};

WEFT_TEST(PricesTest)

}  // namespace weft::test

#include "prices_test.moc"

#include <QTemporaryDir>

#include "model/checks/growth.h"
#include "model/checks/take_inventory.h"
#include "model/core/files.h"
#include "model/design/pricing.h"
#include "model/io/parts/price_import.h"
#include "model/io/store/project_file.h"
#include "model/quote/quote.h"
#include "model/quote/revisions.h"
#include "model/quote/typed_prices.h"
#include "model/quote/wording.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"

namespace weft::test {
namespace {

Quote quoteOn(const Project& project, int day = 1) {
  return buildQuote(project, 0, {}, {}, QDate(2027, 3, day));
}

void changeDeal(Project& project, const std::function<void(Scenario&)>& change) {
  Scenario scenario = project.scenario(0);
  change(scenario);
  project.store(0, scenario);
}

BomLine billedSwitch(const Bom& bom) {
  return *std::ranges::find(bom.lines, "nvidia-sn5600",
                            [](const BomLine& line) { return line.part->id; });
}

}  // namespace

class OfferTest : public QObject {
  Q_OBJECT

 private slots:
  void taxIsExact() {
    QCOMPARE(taxOn(Money(1050), 0.19).cents(), 200);  // 199.5
    QCOMPARE(taxOn(Money(10'000), 0.08875).cents(), 888);
    QCOMPARE(taxOn(Money(900'719'925'474'099'349), 0.11).cents(), 99'079'191'802'150'928);
  }

  void yenHaveNoHundredths() {
    const Currency yen = currencyFromCode("JPY").value();
    QCOMPARE(taxOn(Money(104'500, yen), 0.1), Money(10'500, yen));  // 104.5
    QCOMPARE(taxOn(Money(104'400, yen), 0.1), Money(10'400, yen));
    Scenario scenario = sizedAs("gpus=16 switch=SN5600 margin=13 currency=JPY");
    scenario.settings.set(settingByKey("exchange-rates"), "JPY 151");
    // 55,250 × 151 ÷ 0.87
    QCOMPARE(billedSwitch(takeInventory(scenario).bom).unitPrice, Money(958'936'800, yen));
    const Catalog selling = pricedCatalog(scenario, PriceLevel::Selling);
    for (const Part* cable : selling.ofKind(PartKind::Cable))
      QCOMPARE(unitPrice(*cable, Metres(1.5)).value_or(Money()).cents() % 100, 0);
    scenario.catalog.setEdition(Edition::First);
    QCOMPARE(billedSwitch(takeInventory(scenario).bom).unitPrice, Money(958'936'782, yen));
  }

  void aLeadTimeForSomeGoodsIsNoneForAll() {
    Project project = Project::of(sizedAs("gpus=16 server-lead-weeks=30"));
    project.prices.entries.push_back({.part = "nvidia-sn5600", .leadWeeks = 12});
    WEFT_CONTAINS(conditionsOf(quoteOn(project)).join(' '), "known so far are up to 12 weeks");
    project.shared.set(settingByKey("quote-servers"), "yes");
    WEFT_CONTAINS(conditionsOf(quoteOn(project)).join(' '), "known so far are up to 30 weeks");
  }

  void ownLinesKeepTheirOrderAndCoverTheFirstPhase() {
    Project project = Project::of(sizedAs("gpus=64 grow-to=128"));
    changeDeal(project, [](Scenario& scenario) {
      setOwnLine(scenario, {"Installation", 1, 900});
      setOwnLine(scenario, {"Freight", 1, 500});
    });
    const Quote quote = quoteOn(project);
    const QuoteLine& last = *quote.linesInTotal().back();
    QCOMPARE(last.description, "Freight");
    WEFT_CONTAINS(priceNotes(quote).back(), "first phase only");
    WEFT_CONTAINS(priceNotes(quote).back(), last.number);
  }

  void aNewDateMakesARevision() {
    Project project = Project::of(sizedAs("gpus=16 customer=Acme quote-number=Q-1"));
    markAsSent(project, quoteOn(project));
    project.shared.set(settingByKey("quote-date"), "2027-03-01");
    QVERIFY(quoteOn(project, 9).isSent);
    project.shared.set(settingByKey("quote-date"), "2027-05-01");
    const Quote renewed = quoteOn(project, 9);
    QVERIFY(!renewed.isSent && renewed.revision == 1);
    markAsSent(project, renewed);
    QVERIFY(quoteOn(project).isSent);
    QCOMPARE(revisionSummary(quoteOn(project)), revisionSummary(renewed));
    project.shared.set(settingByKey("customer"), "Other");
    WEFT_CONTAINS(openPointsOf(quoteOn(project)).join(' '), "what Acme was offered");
  }

  void serversAndPhasesAreInOrOut() {
    Project project = Project::of(sizedAs("gpus=64 grow-to=128 margin=13"));
    const Bom all = planGrowth(project.scenario(0)).allPurchases();
    Money servers;
    for (const BomLine& line : all.lines) {
      if (line.billing == Billing::NotInCost) servers += line.total().value();
    }
    QVERIFY(servers.cents() > 0);
    QCOMPARE(quoteOn(project).totals.net, takeInventory(project.scenario(0)).bom.cost);
    project.shared.set(settingByKey("quote-phases"), "all");
    QCOMPARE(quoteOn(project).totals.net, all.cost);
    project.shared.set(settingByKey("quote-servers"), "yes");
    const Quote quote = quoteOn(project);
    QCOMPARE(quote.totals.net, all.cost + servers);
    for (const QuoteGroup& group : quote.phases.front().groups) {
      for (const QuoteLine& line : group.lines)
        QCOMPARE(std::ranges::count(group.lines, line.key, &QuoteLine::key), 1);
    }
  }

  void anAlternativeIsThatVariantsOwnTotal() {
    Project project = Project::of(sizedAs("gpus=64 quote-alternatives=yes"));
    project.variants.push_back(Project::of(sizedAs("gpus=64 transport=ib")).variants.front());
    const Quote quote = quoteOn(project);
    QCOMPARE(quote.alternatives.size(), 1U);
    QCOMPARE(quote.alternatives[0].net, takeInventory(project.scenario(1)).bom.cost);
    QVERIFY(quote.alternatives[0].net != quote.totals.net);
  }

  void aMissingPriceIsNeverZero() {
    const Quote quote = quoteOn(Project::of(sizedAs("gpus=16 currency=IDR")));
    QVERIFY(!quote.totals.amount());
    QCOMPARE(quote.totals.unpricedLines, std::ssize(quote.linesInTotal()));
    WEFT_CONTAINS(priceNotes(quote).join(' '), "on request");
    WEFT_CONTAINS(errorOf([] { quoteOn(Project::of(emptyScenario())); }), "nothing to quote");
  }

  void aTypedPriceIsWhatTheCustomerPays() {
    Scenario scenario = sizedAs("gpus=16 switch=SN5600 discount=30 margin=25");
    const PricedItem item = PricedItem::named(scenario, "920-9N42F-00RI-7C0");
    setBuyingPrice(scenario, item, 30'000);
    QCOMPARE(billedSwitch(takeInventory(scenario).bom).unitPrice, Money(4'000'000));
    QVERIFY(warningsAboutPrices(scenario).isEmpty());
    QCOMPARE(warningsAboutPrices(sizedAs("gpus=16 discount=30")).size(), 1);
    setSellingPrice(scenario, item, 29'999);
    WEFT_CONTAINS(warningsAboutPrices(scenario).join(' '), "below what you pay for: NVIDIA SN5600");
    setSellingPrice(scenario, item, 41'234.56);
    QVERIFY(warningsAboutPrices(scenario).isEmpty());
    const Bom bom = takeInventory(scenario).bom;
    QCOMPARE(billedSwitch(bom).unitPrice, Money(4'123'456));
    QCOMPARE(billedSwitch(bom).buyingPrice, Money(3'000'000));
    QVERIFY(!billedSwitch(bom).isPriceEstimate());

    const QTemporaryDir folder;
    const auto load = [&](const QByteArray& csv) {
      writeFileAtomically(folder.filePath("l.csv"), csv);
      readPriceFile(folder.filePath("l.csv"), scenario).applyTo(scenario);
      return billedSwitch(takeInventory(scenario).bom).unitPrice;
    };
    QCOMPARE(load("part,lead time\nSN5600,6 weeks\n"), Money(4'123'456));
    QCOMPARE(load("part,net price\nSN5600,15000\n"), Money(2'000'000));

    setBuyingPrice(scenario, item, {});
    QVERIFY(billedSwitch(takeInventory(scenario).bom).isPriceEstimate());
    for (const double amount : {0.0, -5.0, 2e11})
      QVERIFY(!errorOf([&] { setSellingPrice(scenario, item, amount); }).isEmpty());
  }

  void aPriceThatCannotBeConvertedIsSaid() {
    Scenario scenario = sizedAs("gpus=16");
    scenario.prices.entries.push_back(
        {.part = "generic-dr-1x400g",
         .listPrice = Money(500'000, currencyFromCode("CNY").value())});
    QCOMPARE(takeInventory(scenario).bom.unpricedLines(), 0);
    WEFT_CONTAINS(warningsAboutPrices(scenario).join(' '), "no exchange rate for CNY");
  }

  void aRealPriceDoesNotLoseToItsTwinsEstimate() {
    Scenario scenario = sizedAs("gpus=256");
    setSellingPrice(scenario, PricedItem::named(scenario, "980-9I510-F4NS00"), 1200);
    const Bom bom = takeInventory(scenario).bom;
    const auto line = std::ranges::find(bom.lines, "980-9I510-F4NS00", &BomLine::partNumber);
    QVERIFY(line != bom.lines.end());
    QCOMPARE(line->unitPrice, Money(120'000));
    QCOMPARE(std::ranges::count(bom.lines, "980-9I510-00NS00", &BomLine::partNumber), 0);
  }

  void ownLinesTakeNoMarginAndOptionsNoPartInTheTotal() {
    Project project = Project::of(sizedAs("gpus=16 discount=30 margin=25"));
    const Bom before = takeInventory(project.scenario(0)).bom;
    changeDeal(project, [](Scenario& scenario) {
      setOwnLine(scenario, {"Installation", 4, 1200.5});
      setOwnLine(scenario, {"Training", 2, 900, true});
      WEFT_CONTAINS(errorOf([&] { setOwnLine(scenario, {"Training"}, "Installation"); }),
                    "already");
      QVERIFY(!errorOf([&] { setOwnLine(scenario, {"Gold", 1'000'000, 1e11}); }).isEmpty());
    });
    const Bom after = takeInventory(project.scenario(0)).bom;
    QCOMPARE(after.cost - before.cost, Money(480'200));
    QCOMPARE(after.cost - after.buyingCost, before.cost - before.buyingCost);
    QCOMPARE(quoteOn(project).totals.net, after.cost);
    QCOMPARE(quoteOn(project).optionalLines.net, Money(180'000));
  }

  void revisionsListWhatChanged() {
    Project project = Project::of(sizedAs("gpus=16 switch=SN5600 customer=Acme"));
    changeDeal(project, [](Scenario& scenario) { setOwnLine(scenario, {"Freight", 1, 500}); });
    const Quote first = quoteOn(project);
    markAsSent(project, first);
    const QTemporaryDir folder;
    saveProject(project, folder.filePath("p.weft"));
    project = loadProject(folder.filePath("p.weft"));
    const Quote again = quoteOn(project, 9);
    QVERIFY(again.isSent && !again.revised);
    QCOMPARE(again.date, first.date);

    changeDeal(project, [](Scenario& scenario) {
      removeOwnLine(scenario, "Freight");
      setOwnLine(scenario, {"Installation", 2, 700});
      setSellingPrice(scenario, {"nvidia-sn5600"}, 50'000);
    });
    const Quote second = quoteOn(project, 9);
    QCOMPARE(second.reference(), first.number + ", revision 1");
    QCOMPARE(second.date, QDate(2027, 3, 9));
    QStringList changes;
    Money effects;
    for (const QuoteChange& change : second.revised.value().changes) {
      changes << changeTitle(change) + ' ' + change.line().description;
      effects += change.effect().value();
    }
    QCOMPARE(changes.join("; "),
             "Line changed NVIDIA SN5600 switch, 64 × 800G; Line added Installation; Line removed "
             "Freight");
    QCOMPARE(effects, second.totals.net - first.totals.net);

    markAsSent(project, second);
    QCOMPARE(quoteOn(project, 20).revised.value().changes.size(), 3U);
    project.shared.set(settingByKey("payment-terms"), "In advance");
    QCOMPARE(quoteOn(project).revision, 2);
    QVERIFY(quoteOn(project).revised.value().changesTerms);

    // A copy of the project for another customer tells nothing of this one.
    project.shared.set(settingByKey("customer"), "Other");
    QVERIFY(!quoteOn(project).revised && quoteOn(project).number != first.number);
  }
};

WEFT_TEST(OfferTest)

}  // namespace weft::test

#include "offer_test.moc"

#include "views/results/purchasing/bill_results.h"

#include "model/checks/take_inventory.h"
#include "model/core/format.h"
#include "tests/support/harness.h"
#include "tests/support/scenarios.h"
#include "views/results/as_json.h"
#include "views/results/as_text.h"
#include "views/results/purchasing/catalog_results.h"
#include "views/results/purchasing/ownership_results.h"
#include "views/results/purchasing/quote_results.h"

namespace weft::test {

class BillResultsTest : public QObject {
  Q_OBJECT

  static constexpr const char* wholeSite =
      "gpus=128 halls=2 networks=compute,storage,frontend,oob discount=17 margin=23";

  /// In any cell, also those that are only for programs or past the last column.
  static bool holdsNumber(const Section& section, double number) {
    for (const Item& item : section.items) {
      const auto* table = std::get_if<Table>(&item);
      if (table == nullptr) continue;
      for (const Table::Row& row : table->rows) {
        for (const Cell& cell : row.cells) {
          if (cell.value.number() == number) return true;
        }
      }
    }
    return false;
  }

 private slots:
  void theBarsAddUpToTheCost() {
    const Bom bom = takeInventory(sizedAs(wholeSite)).bom;
    for (const int mostBars : {3, 9}) {
      const Bars bars = std::get<Bars>(costChart(bom, mostBars).content);
      QCOMPARE(std::ssize(bars), mostBars);
      double sum = 0;
      for (const Bar& bar : bars) sum += bar.value.number().value_or(0);
      QCOMPARE(Money::fromAmount(sum).cents(), bom.cost.cents());
    }
  }

  void theSharesAddUpToThePower() {
    const Scenario scenario = sizedAs(wholeSite);
    const Inventory inventory = takeInventory(scenario);
    const QJsonObject json = asJson(ownershipSection(inventory, scenario.settings));
    const QJsonArray shares = json["shares"].toArray();
    QCOMPARE(shares.size(), 6);
    double sum = 0;
    for (const QJsonValue share : shares) sum += share["power_w"].toDouble();
    WEFT_NEAR(sum, inventory.bom.power.value(), 1e-9);
    QCOMPARE(json["rooms"][0]["name"].toString(), "Hall 1");
  }

  void theCustomerSeesNoBuyingPrice() {
    const Inventory inventory = takeInventory(sizedAs(wholeSite));
    const Bom& bom = inventory.bom;
    const BomLine& leaf = *std::ranges::find(bom.lines, PartKind::Switch,
                                             [](const BomLine& line) { return line.part->kind; });
    const double bought = bom.buyingCost.amount();
    const std::vector<PriceEntry> prices{{.part = leaf.part->id, .discount = 0.17}};
    for (const bool showsBuying : {true, false}) {
      const Section quote = quoteSection(inventory, showsBuying);
      QCOMPARE(holdsNumber(quote, bought), showsBuying);
      QCOMPARE(asText(quote).contains(formatMoneyExact(bom.cost - bom.buyingCost)), showsBuying);
      const Section bill = billSection(bom, inventory.facility, {.showsBuying = showsBuying});
      QCOMPARE(holdsNumber(bill, bought), showsBuying);
      QCOMPARE(holdsNumber(bill, leaf.listPrice.value_or(Money()).amount()), showsBuying);
      QCOMPARE(asJson(bill).contains("buying_cost"), showsBuying);
      QCOMPARE(holdsNumber({.items = {priceTable(prices, bom.parts, showsBuying)}}, 0.17),
               showsBuying);
    }
  }
};

WEFT_TEST(BillResultsTest)

}  // namespace weft::test

#include "bill_results_test.moc"

#pragma once

#include <set>

#include "model/physical/bom/cabling.h"

namespace weft {

struct Scenario;

/// How a line's price enters the total.
enum class Billing {
  Billed,
  InServerPrice,  ///< a built-in NIC, or what a rack-scale system holds: listed, but not billed
                  ///< twice
  NotInCost,      ///< the servers and storage nodes themselves
};

enum class Ordering { Orderable, StandIn, Included };
constexpr auto enumNames(Ordering /*unused*/) {
  return std::array{"orderable", "stand-in", "included"};
}
QString orderingTitle(Ordering ordering);

struct BomLine {
  const Part* part = nullptr;
  Network network = Network::Compute;
  QString option;  ///< the cage or length to order it with
  qint64 quantity = 0;
  std::optional<Money> unitPrice;  ///< the selling price; empty when unknown
  Billing billing = Billing::Billed;
  Watts power;                ///< of the whole line
  std::set<ItemId> subjects;  ///< the groups and bundles that it counts; may be empty
  Metres length;              ///< of a cable or trunk
  int room = -1;              ///< index into Facility::roomDetails; -1 for the whole site
  int phase = 0;              ///< of growth, from 0: see model/checks/growth.h
  std::optional<Money> listPrice;
  std::optional<Money> buyingPrice;  ///< not for the customer's eyes, nor is `listPrice`
  QString partNumber;  ///< the vendor's code for this length, airflow and supply; empty if none

  [[nodiscard]] QString description() const {
    return option.isEmpty() ? part->name() : part->name() + ", " + option;
  }
  /// Whether purchasing can order it as it stands, must find a part for it, or gets it anyway.
  [[nodiscard]] Ordering ordering() const;
  [[nodiscard]] std::optional<Money> total() const;
  [[nodiscard]] std::optional<Money> buyingTotal() const;
  [[nodiscard]] bool isPriceEstimate() const;
  [[nodiscard]] QString priceSource() const;
  /// A switch, module or cable of the compute network.
  [[nodiscard]] bool isOfComputeFabric() const;
  /// False for what powers and cools the racks, and for services, whose `network` means nothing.
  [[nodiscard]] bool belongsToNetwork() const;
  /// Whether its price and power are estimates or missing, and why a price is not in the total.
  [[nodiscard]] QString remark() const;
};

struct Bom {
  std::vector<BomLine> lines;
  Money cost;        ///< everything with a price but the servers, at selling prices
  Watts power;       ///< the whole IT load
  Money buyingCost;  ///< the same lines at buying prices
  Catalog parts;     ///< keeps the lines' parts alive

  /// Sets the totals from the lines.
  void addUp(Currency currency);
  /// What `cost` leaves out, in words.
  [[nodiscard]] QString leftOut() const;

  /// Billed lines that `cost` leaves out for want of a price.
  [[nodiscard]] int unpricedLines() const;
  /// Its cost is then unknown, not zero.
  [[nodiscard]] bool hasNoPrice() const { return cost.cents() == 0 && unpricedLines() > 0; }
  [[nodiscard]] bool hasEstimates() const;
  /// The share of `cost` in lines with an ordering code; empty if nothing has a price.
  [[nodiscard]] std::optional<double> orderableShare() const;
  /// The same among the compute network's switches, optics and cables.
  [[nodiscard]] std::optional<double> orderableFabricShare() const;
  [[nodiscard]] QString orderableText() const;
};

/// The fabric must have been expanded with the scenario's catalog at selling prices.
Bom buildBom(const Scenario& scenario, const Fabric& fabric, const Facility& facility,
             const Cabling& cabling);

QString kindTitle(PartKind kind);

}  // namespace weft

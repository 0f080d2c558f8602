#pragma once

#include <set>

#include "model/bom/cabling.h"

namespace weft {

/// How a line's price enters the total.
enum class Billing {
  Billed,
  InServerPrice,  ///< a built-in NIC: listed, but not billed twice
  NotInCost,      ///< the servers themselves
};

struct BomLine {
  const Part* part = nullptr;
  Network network = Network::Compute;
  QString option;  ///< the cage or length to order it with
  qint64 quantity = 0;
  std::optional<Money> unitPrice;  ///< empty when unknown
  Billing billing = Billing::Billed;
  Watts power;                ///< of the whole line
  std::set<ItemId> subjects;  ///< the groups and bundles that it counts

  [[nodiscard]] QString description() const {
    return option.isEmpty() ? part->name() : part->name() + ", " + option;
  }
  [[nodiscard]] std::optional<Money> total() const;
  /// Which figures are estimates or missing, and why a price is not in the total.
  [[nodiscard]] QString remark() const;
};

struct CostShare {
  QString title;
  Money cost;
};

struct Bom {
  std::vector<BomLine> lines;
  Money cost;   ///< everything with a price but the servers
  Watts power;  ///< the whole IT load

  /// Billed lines that `cost` leaves out for want of a price.
  [[nodiscard]] int unpricedLines() const;
  [[nodiscard]] bool hasEstimates() const;
  /// Where the money goes, largest first. The shares add up to `cost`.
  [[nodiscard]] std::vector<CostShare> costShares() const;
};

Bom buildBom(const Fabric& fabric, const Cabling& cabling);

QString kindTitle(PartKind kind);

}  // namespace weft

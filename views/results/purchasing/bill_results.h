#pragma once

#include "model/design/scenario.h"
#include "model/physical/bom/grouping.h"
#include "views/results/section.h"

/// The bill of materials, line by line, and where its money goes.
namespace weft {

struct BillOptions {
  BomGrouping grouping = BomGrouping::Network;
  bool showsBuying = false;   ///< without it, no cell holds a buying or list price
  bool showsRemarks = false;  ///< in a column; otherwise they are tooltips
  bool isNarrow = false;      ///< without the power and the ordering code
};

QString groupingTitle(BomGrouping grouping);

/// Among the columns that people see. The second is there with `showsBuying` and `isNarrow`.
inline constexpr int unitPriceColumn = 3;
inline constexpr int buyingPriceColumn = 5;

/// A row's id is the place of its line among those of all the groups.
Table billTable(const std::vector<BomGroup>& groups, const Facility& facility,
                const BillOptions& options);
/// That table with its totals.
Section billSection(const Bom& bom, const Facility& facility, const BillOptions& options);
/// The sources of a line's price and power, and its lead time.
QString lineFacts(const BomLine& line, bool showsPriceSource = true);
/// Why each count of the design is what it is.
Table reasonTable(const Scenario& scenario);

/// What the bill's cost goes to, largest first. The bars add up to that cost.
Bars costBars(const Bom& bom);
/// The same, with a hue for each kind of spending.
Stack costStack(const QString& title, const Bom& bom);
/// The smallest are one bar where there would be more than `mostBars`.
Chart costChart(const Bom& bom, int mostBars);

}  // namespace weft

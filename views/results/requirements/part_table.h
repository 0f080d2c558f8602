#pragma once

#include "model/editing/fitting_parts.h"
#include "views/results/table.h"

namespace weft {

/// The tray of a rack-scale system goes by the system's name.
QString soldName(const Part& part);
/// With "≈" before an estimate.
Cell powerCell(const Sourced<Watts>& power);
Cell priceCell(const Sourced<Money>& price);

/// The candidates that match the query, best first, with their ports, speed, power and price. A
/// rack-scale system has the figures of a rack. A row's id is its index in `candidates`.
Table partTable(const std::vector<Candidate>& candidates, const Catalog& priced,
                const QString& query, bool showsMisfits);

}  // namespace weft

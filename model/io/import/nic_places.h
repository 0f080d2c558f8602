#pragma once

#include "model/catalog/catalog.h"
#include "model/io/import/grouping.h"

namespace weft {

/// For each cable, the NIC that it must name, because taking its server's ports in order would put
/// some link on another NIC than the file says. The groups have their parts.
std::vector<std::optional<int>> nicsToName(const Grouping& grouping, const CablePlan& plan,
                                           const Catalog& catalog);

}  // namespace weft

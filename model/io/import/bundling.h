#pragma once

#include "model/catalog/catalog.h"
#include "model/io/import/grouping.h"

namespace weft {

/// Adds a bundle for each two groups, network and speed, with the pattern that lays exactly its
/// cables, or else with their list. They go by network, the fastest first. Throws InputError.
void addBundles(Grouping& grouping, const CablePlan& plan, const Catalog& catalog);

}  // namespace weft

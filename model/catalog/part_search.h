#pragma once

#include "model/catalog/catalog.h"

namespace weft {

/// Those of `parts` that have every word in their name, codes, ports, transport or GPU, with
/// matches by name first. "B200" finds no GB200, and "HGX" finds the servers built on that board.
std::vector<const Part*> searchParts(const std::vector<const Part*>& parts, const Catalog& catalog,
                                     const QString& query);

}  // namespace weft

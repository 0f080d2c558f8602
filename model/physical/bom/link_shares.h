#pragma once

#include "model/physical/bom/cabling.h"

namespace weft {

struct LinkShare {
  double amount = 0;  ///< of money; not rounded, since it is a share
  Watts power;
};

/// Each link's part of the transceivers and cables. Links that share cages share them evenly.
std::vector<LinkShare> linkShares(const Fabric& fabric, const Cabling& cabling);

}  // namespace weft

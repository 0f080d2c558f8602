#pragma once

#include <functional>

#include "model/physical/fabric/fabric.h"

namespace weft {

struct HarnessCage {
  Port port;
  int link = 0;     ///< the first link in the cage
  IndexRange ends;  ///< of Harness::ends
};

/// Links that are tied together by sharing cages. They all run one speed over one kind of medium.
struct Harness {
  std::vector<int> links;
  std::vector<HarnessCage> cages;
  std::vector<int> ends;  ///< by cage; 2i is the lower end of link i, and 2i + 1 its upper end
};

/// Every link of the fabric is in exactly one harness.
void forEachHarness(const Fabric& fabric, const std::function<void(const Harness&)>& visit);

}  // namespace weft

#pragma once

#include <functional>
#include <vector>

#include "model/physical/fabric/fabric.h"

namespace weft {

/// By device: a device that stands for all out-of-band switches which working links join to it, or
/// -1 if it is no such switch.
std::vector<int> managementIslands(const Fabric& fabric,
                                   const std::function<bool(int link)>& works);

}  // namespace weft

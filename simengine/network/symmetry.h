#pragma once

#include <vector>

#include "simengine/network/cluster.h"

namespace weft {

/// The compute network's devices and links, in classes whose members the wiring does not tell
/// apart.
struct Symmetry {
  std::vector<std::vector<int>> devices;
  std::vector<std::vector<int>> links;
  /// False if there would be too many classes, so that only nearer neighbours were compared.
  bool isExact = true;
};

/// By colour refinement. Devices with different `marks` are never in one class, and neither are a
/// switch or link whose loss parts the switches and one whose loss does not.
Symmetry findSymmetry(const Cluster& cluster, const Facility& facility,
                      const std::vector<int>& marks, const CancelToken& cancel);

}  // namespace weft

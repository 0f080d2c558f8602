#pragma once

#include "model/physical/bom/inventory.h"

namespace weft {

/// A cable of an earlier phase that must go elsewhere.
struct MovedCable {
  Network network = Network::Compute;
  QString device;
  QString from;
  QString to;  ///< empty if it is taken out

  bool operator==(const MovedCable&) const = default;
};

struct GrowthPhase {
  int gpus = 0;
  int racks = 0;
  Watts power;
  Bom purchases;  ///< what earlier phases have not bought
  std::vector<MovedCable> moves;
  Findings errors;  ///< that the design would have at this size
};

struct GrowthPlan {
  std::vector<GrowthPhase> phases;  ///< today first; alone if the design does not grow

  /// The purchases of all phases, each line with its phase.
  [[nodiscard]] Bom allPurchases() const;
};

/// The design in each phase, with its hand edits. Throws InputError.
std::vector<Scenario> growthScenarios(const Scenario& scenario);
/// Takes an inventory of every phase. Throws InputError and Cancelled.
GrowthPlan planGrowth(const Scenario& scenario, const CancelToken& cancel = {});

}  // namespace weft

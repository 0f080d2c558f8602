#pragma once

#include <memory>

#include "model/physical/bom/inventory.h"
#include "simengine/study/heatmap.h"
#include "simengine/workloads/training/training.h"

namespace weft {

struct DrillResult;
struct ServingResult;

struct Simulation {
  std::optional<TrainingResult> training;  ///< empty if the job cannot run; `findings` says why
  Heatmap heatmap;
  Findings findings;
  Seconds timeTaken;                             ///< on this computer
  FaultMask faults;                              ///< that it was run with
  std::shared_ptr<const ServingResult> serving;  ///< null unless it is a workload and can run
  std::shared_ptr<const DrillResult> drill;      ///< null unless failures are in force
};

/// What the window and the command line both show. Either part may be missing.
struct Evaluation {
  std::shared_ptr<const Inventory> inventory;
  std::shared_ptr<const Simulation> simulation;

  [[nodiscard]] const TrainingResult* training() const {
    return simulation && simulation->training ? &*simulation->training : nullptr;
  }
  [[nodiscard]] const ServingResult* serving() const {
    return simulation ? simulation->serving.get() : nullptr;
  }
  [[nodiscard]] Findings findings() const;
  /// The whole IT load over the job's time. Needs both parts.
  [[nodiscard]] std::optional<Joules> jobEnergy() const;
};

}  // namespace weft

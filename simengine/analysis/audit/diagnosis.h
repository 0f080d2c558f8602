#pragma once

#include <map>

#include "model/core/cancel.h"
#include "model/core/quantity.h"
#include "simengine/analysis/audit/coincidence.h"
#include "simengine/analysis/audit/pause_trace.h"

namespace weft {

enum class Verdict { Network, NotNetwork, CannotTell };
constexpr auto enumNames(Verdict /*unused*/) {
  return std::array{"network", "not-network", "cannot-tell"};
}

struct ClockOptions {
  Seconds offset;  ///< added to the steps' times
  Seconds error;   ///< by how much the two clocks may still disagree
};

struct Suspect {
  QString device;
  QString port;
  Signal signal = Signal::Depth;
  int link = -1;
  int slowStepsHit = 0;
  int usualStepsHit = 0;
  double total = 0;
};

struct Diagnosis {
  Verdict verdict = Verdict::CannotTell;
  QString headline;
  QString reason;
  /// Of the verdict "the network"; `link` is -1 if the design has no such port.
  QString device;
  QString port;
  int link = -1;
  RatedSteps steps;            ///< those that the counters cover, on the counters' clock
  double shareOfLostTime = 0;  ///< in the slow steps that a suspect rises in
  std::vector<Suspect> suspects;
  std::vector<PauseOrigin> origins;
  /// For each signal that was recorded, by link: events in all, or the greatest depth.
  std::map<Signal, std::vector<double>> byLink;
  QStringList notes;
};

/// Lines the counters up with the slow steps. `plan` is the design's; see planOf().
Diagnosis diagnose(const CablePlan& plan, const Counters& counters,
                   const std::optional<StepTimes>& times, const ClockOptions& clocks = {},
                   const CancelToken& cancel = {});

/// As in "leaf-1 [p3]".
QString portTitle(const QString& device, const QString& port);

}  // namespace weft

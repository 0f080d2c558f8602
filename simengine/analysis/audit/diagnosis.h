#pragma once

#include <map>
#include <optional>
#include <vector>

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

/// What a verdict rests on.
enum class Evidence {
  NoStepTimes,
  DifferentTimes,  ///< the counters and the steps start `offset` apart
  TooFewSteps,
  SampledTooSeldom,
  NoSlowSteps,
  ClocksTooLoose,     ///< `clockError` is longer than `slowSpell`
  FitsWhenShifted,    ///< by `offset`
  ExplainsTooLittle,  ///< the suspects go with too little of the lost time
  TooFewHits,         ///< `hint` is raised in the slow steps, perhaps by chance
  SuspectsFit,
  NoCongestion,
  NoCoincidence
};

/// Why counters that show nothing still do not clear the fabric.
enum class BlindSpot { None, Stuck, Switches, Signals };

/// Names among the counters that have no place in the design, and the first of them.
struct UnplacedNames {
  int count = 0;
  QString device;
  QString port;
};

struct Diagnosis {
  Verdict verdict = Verdict::CannotTell;
  Evidence evidence = Evidence::NoStepTimes;
  BlindSpot blindSpot = BlindSpot::None;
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

  Seconds sampleInterval;
  Seconds offset;
  Seconds clockError;
  Seconds slowSpell;  ///< the median length of a run of slow steps
  Suspect hint;
  int computeSwitches = 0;
  int watchedSwitches = 0;

  QStringList readerNotes;
  int stuckCounters = 0;
  CounterSeries firstStuck;
  UnplacedNames unknownDevices;
  UnplacedNames unlinkedPorts;
  bool hasOneTimeZone = false;  ///< of the two files, only one gives its zone
  int stepsLeftOut = 0;
};

/// Lines the counters up with the slow steps. `plan` is the design's; see planOf().
Diagnosis diagnose(const CablePlan& plan, const Counters& counters,
                   const std::optional<StepTimes>& times, const ClockOptions& clocks = {},
                   const CancelToken& cancel = {});

/// The clearest suspect's, or failing that the busiest of the gravest kind.
const CounterSeries& mostTellingSeries(const Counters& counters, const Diagnosis& found);

}  // namespace weft

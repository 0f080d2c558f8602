#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "model/physical/bom/failure_site.h"
#include "simengine/study/failures/assessor.h"
#include "simengine/study/failures/interruption.h"
#include "simengine/study/study.h"

/// The failures in force strike in the job's first step, and are never repaired. Whatever takes a
/// CancelToken throws InputError and Cancelled.
namespace weft {

struct DrillResult {
  /// Whose recovery `effect` describes: see isDrillable().
  enum class Subject { Job, Serving, None };
  /// Of serving's concurrency.
  struct Ceilings {
    int usual = 0;
    int left = 0;
  };

  std::vector<Failure> failures;
  std::vector<Failure> missing;  ///< those whose part is no longer in the design
  Subject subject = Subject::None;
  FailureEffect effect;
  std::optional<Interruption> interruption;
  Seconds usualCompletion;
  std::optional<Seconds> completion;  ///< empty if the job stops
  std::optional<Ceilings> ceilings;
  std::optional<FailureEffect> onServing;  ///< in a project that trains too

  [[nodiscard]] bool hitsTheJob() const { return subject == Subject::Job; }
};

/// What the workloads find when they start again.
struct DrillOutcome {
  FaultMask lasting;
  Settings settings;  ///< see settingsAtRestart()
  bool stopsTheJob = false;
  FailureEffect effect;
};

/// These two ask only for the healthy study's cluster and simulation, so the study itself may call
/// them while it makes its own.
DrillOutcome outcomeOfDrill(const Study& study, const CancelToken& cancel);
/// Charges the outage to a simulation of the outcome, and gives it its DrillResult and finding.
void addDrill(Simulation& simulation, const Study& study, const DrillOutcome& outcome,
              const CancelToken& cancel);

/// Failures are judged by what they do to the training job, or to serving in a project that only
/// serves. False if that one cannot run in this simulation.
bool isDrillable(const Simulation& usual, const Settings& settings);
/// For a drillable study without failures. It and the token must outlive the assessor.
FailureAssessor assessorFor(const Study& healthy, const CancelToken& cancel,
                            SeedUse seedUse = SeedUse::All);

}  // namespace weft

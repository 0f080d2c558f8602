#pragma once

#include <optional>

#include <QStringList>

#include "model/editing/drills.h"
#include "simengine/study/evaluation.h"
#include "simengine/study/failures/effect.h"
#include "simengine/study/failures/interruption.h"

namespace weft {

struct DrillResult {
  QStringList failures;  ///< see describeFailure()
  QStringList missing;   ///< those whose part is no longer in the design
  FailureEffect effect;
  std::optional<Interruption> interruption;
  Seconds usualCompletion;
  std::optional<Seconds> completion;  ///< empty if the job stops

  bool isJobAStandIn = false;                   ///< see simulateUnharmed()
  std::optional<std::pair<int, int>> ceilings;  ///< of serving, without and with the failures

  /// What happens, in the words that the window and the command line both use.
  [[nodiscard]] QStringList sentences() const;
};

/// The job with the scenario's drill striking in its first step, and never repaired. A job that
/// cannot run even without it gets no DrillResult. Throws InputError and Cancelled.
Simulation simulateDrill(const Scenario& scenario, const Inventory& inventory,
                         const CancelToken& cancel);

/// Without the failures in force. Failures are judged by what they do to a training job, so a
/// project that only serves gets one of its model as a stand-in. Throws Cancelled.
Simulation simulateUnharmed(const Scenario& scenario, const Inventory& inventory,
                            const CancelToken& cancel = {});

/// What each would do to the design without its failures in force. Empty if the job cannot run at
/// all. Throws Cancelled.
std::vector<FailureEffect> assessDrills(const Scenario& scenario, const Inventory& inventory,
                                        const QList<Drill>& drills, const CancelToken& cancel = {});

}  // namespace weft

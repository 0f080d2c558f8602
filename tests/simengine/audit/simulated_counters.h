#pragma once

#include "model/design/scenario.h"
#include "model/io/readers/cable_plan.h"

namespace weft::test {

enum class Trouble { SlowLoader, SlowLink, SlowReceiver, LossyLink };

struct Recording {
  QByteArray counters;
  QByteArray steps;
};

/// A job that computes and then exchanges all-to-all, and the counters that its switches keep.
/// Traffic and the length of an exchange come from the flow simulator's link loads. Busy links mark
/// some packets in every step, as healthy ones do; a link asked for more than it carries queues,
/// and its switch pauses whoever feeds it.
class SimulatedCluster {
 public:
  explicit SimulatedCluster(const QString& settings);

  /// The trouble strikes `link`, upwards or at its NIC, in some steps that the seed picks.
  [[nodiscard]] Recording record(Trouble trouble, int link, int seed, double clockSkew = 0) const;

  Scenario scenario;
  CablePlan plan;

 private:
  std::vector<double> busySeconds_;  ///< by directed link
};

}  // namespace weft::test

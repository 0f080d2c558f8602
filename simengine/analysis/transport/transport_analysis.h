#pragma once

#include "simengine/analysis/transport/counters.h"
#include "simengine/study/study.h"
#include "simengine/transport/deadlock.h"

namespace weft {

/// The traffic whose counters are wanted. An incast has a permutation beside it, as its victims.
enum class CountedTraffic { Job, Incast, Permutation };
constexpr auto enumNames(CountedTraffic /*unused*/) {
  return std::array{"job", "incast", "permutation"};
}

inline constexpr Seconds plottedOnset(0.005);

struct IncastOutcome {
  Scheme scheme = Scheme::Dcqcn;
  int senders = 0;
  Bytes holdsBackAt;
  PortState settled;
};

/// Inside which the design drops nothing.
struct LosslessEnvelope {
  std::vector<IncastOutcome> bySenders;  ///< in powers of two
  int mostUnpaused = 0;                  ///< senders, once settled; zero if two are paused already
  std::optional<int> mostLossless;       ///< empty if the buffer holds every input's threshold
  Metres longestCable;                   ///< that the neediest link could have
  bool isLossless = false;  ///< with the design's cables, in an incast of the chosen size
};

struct LossOutcome {
  double loss = 0;
  Retransmission retransmission;
  std::optional<Seconds> step;  ///< of the job
};

/// All that the Transport page, `weft-cli transport` and the report show.
struct TransportAnalysis {
  Study study;
  const Inventory* inventory = nullptr;  ///< the study's, like the cluster
  const Cluster* cluster = nullptr;
  TransportConfig config;
  int senders = 0;
  PortHistory onset;
  std::vector<IncastOutcome> alternatives;
  LosslessEnvelope envelope;
  CountedTraffic traffic = CountedTraffic::Job;
  QueueCounters queues;
  std::vector<int> cycle;
  DetourCycle detour;  ///< only searched for if there is no cycle as it is
  std::optional<Seconds> step;
  std::vector<LossOutcome> losses;
  Findings findings;

  [[nodiscard]] const FabricCounters& counters(PortQueue queue = PortQueue::Training) const {
    return queues.at(queue);
  }
};

/// The quick part: all but the losses and the detours. Throws InputError if there is no switch, and
/// Cancelled.
TransportAnalysis analyseTransport(const Study& study, CountedTraffic traffic = CountedTraffic::Job,
                                   const CancelToken& cancel = {});
/// Runs the job again with loss, and searches failures for a deadlock.
void addWhatIfs(TransportAnalysis& analysis, const CancelToken& cancel = {});

}  // namespace weft

#include "simengine/collectives/phase.h"

#include <algorithm>
#include <map>

#include "simengine/collectives/schedules.h"
#include "simengine/collectives/tuner.h"

namespace weft {
namespace {

/// Communicators of one shape get the same schedule, so the choice is made once.
class ScheduleChooser {
 public:
  ScheduleChooser(Router& router, const CancelToken& cancel) : router_(router), cancel_(cancel) {}

  Schedule choose(const Collective& collective, const Communicator& group) {
    const Shape shape{collective.op,
                      collective.algorithm,
                      collective.protocol,
                      collective.experts.dispatcher,
                      collective.size.value(),
                      group.ranks(),
                      group.nodeCount(),
                      group.mostLocalRanks(),
                      group.rails(),
                      group.spansRooms(),
                      group.interconnect().family};
    if (const auto found = chosen_.find(shape); found != chosen_.end()) return found->second;
    const std::vector<Schedule> candidates = candidateSchedules(collective, group, router_);
    return chosen_[shape] =
               candidates.size() == 1 ? candidates.front() : fastest(collective, candidates);
  }

 private:
  using Shape = std::tuple<Op, Algorithm, std::optional<Protocol>, Dispatcher, double, int, int,
                           int, int, bool, GpuFamily>;

  Schedule fastest(Collective collective, const std::vector<Schedule>& candidates) {
    Router trial(router_.cluster());
    std::vector<Seconds> times;
    for (const Schedule schedule : candidates) {
      collective.algorithm = schedule.algorithm;
      collective.protocol = schedule.protocol;
      times.push_back(simulatePhase(trial, router_.options(), {&collective, 1}, cancel_).slowest());
    }
    return candidates[std::ranges::min_element(times) - times.begin()];
  }

  Router& router_;
  const CancelToken& cancel_;
  std::map<Shape, Schedule> chosen_;
};

}  // namespace

Seconds PhaseResult::slowest() const {
  Seconds longest;
  for (const CollectiveTime& time : times) longest = std::max(longest, time.total());
  return longest;
}

std::vector<CollectiveTime> LaidPhase::timesGiven(const std::vector<double>& finish) const {
  std::vector<CollectiveTime> solved = times;
  for (std::size_t i = 0; i < solved.size(); ++i) {
    for (int transfer = transfers[i].first; transfer < transfers[i].end(); ++transfer)
      solved[i].transfer = std::max(solved[i].transfer, Seconds(finish[transfer]));
    solved[i] = solved[i].scaled(1);
  }
  return solved;
}

LaidPhase layPhase(Router& router, const RoutingOptions& options,
                   std::span<const Collective> collectives, const CancelToken& cancel) {
  router.setOptions(options);
  LaidPhase phase{FlowProblem(router.cluster().capacities),
                  std::vector<CollectiveTime>(collectives.size()),
                  std::vector<IndexRange>(collectives.size())};
  TransferWriter writer(router, phase.problem);
  Communicator group(router.cluster());
  ScheduleChooser chooser(router, cancel);
  for (std::size_t i = 0; i < collectives.size(); ++i) {
    const Collective& collective = collectives[i];
    if (collective.gpus.size() < (collective.receivers.empty() ? 2U : 1U)) continue;
    group.assign(collective.gpus);
    phase.times[i].schedule = chooser.choose(collective, group);
    ScheduleWriter schedule(writer, collective, group, phase.times[i].schedule, cancel);
    phase.times[i].delay = schedule.add();
    phase.transfers[i] = schedule.transfers();
  }
  writer.end();
  router.setHostEfficiency(1);
  return phase;
}

PhaseResult simulatePhase(Router& router, const RoutingOptions& options,
                          std::span<const Collective> collectives, const CancelToken& cancel) {
  LaidPhase phase = layPhase(router, options, collectives, cancel);
  const SolvedTraffic solved = solveLaidTraffic(router, std::move(phase.problem), cancel);
  return {phase.timesGiven(solved.finish), measureLoads(router.cluster(), solved)};
}

}  // namespace weft

#include "simengine/collectives/phase.h"

#include <algorithm>

#include "model/base/tr.h"
#include "model/units/format.h"
#include "simengine/collectives/schedules.h"
#include "simengine/flow/solver.h"

namespace weft {
namespace {

constexpr int mostRanksFlowByFlow = 64;
constexpr int mostAllToAllRanks = 16384;

Seconds addCollective(FlowProblem& problem, Router& router, const Collective& collective,
                      const CancelToken& cancel) {
  const Algorithm algorithm = chooseAlgorithm(collective);
  const int ranks = countOf(collective.gpus);
  if (ranks < 2) return {};
  if (algorithm == Algorithm::Ring) return addRing(problem, router, collective);
  if (collective.op == Op::SendRecv) return addSendRecv(problem, router, collective);
  if (ranks > mostAllToAllRanks) {
    throw InputError(
        Tr::tr("An all-to-all can have at most %1 GPUs.").arg(formatCount(mostAllToAllRanks)));
  }
  return addAllToAll(problem, router, collective, ranks > mostRanksFlowByFlow, cancel);
}

LinkLoads measureLoads(const FlowProblem& problem, const std::vector<double>& finish,
                       const Router& router) {
  const int links = router.cluster().directedLinks();
  const int flowsPerConnection =
      router.options().balancing == Balancing::Ecmp ? router.options().queuePairs : 1;
  LinkLoads loads{std::vector<double>(links), std::vector<float>(links)};
  for (int i = 0; i < problem.transferCount(); ++i) {
    for (const auto [resource, share] : problem.footprint(i)) {
      if (resource >= links) continue;
      loads.busySeconds[resource] +=
          problem.transfer(i).size * share / problem.capacities()[resource];
      loads.flows[resource] += static_cast<float>(share * flowsPerConnection);
      loads.duration = std::max(loads.duration, Seconds(finish[i]));
    }
  }
  return loads;
}

}  // namespace

Seconds PhaseResult::slowest() const {
  Seconds longest;
  for (const CollectiveTime& time : times) longest = std::max(longest, time.total());
  return longest;
}

PhaseResult simulatePhase(Router& router, const RoutingOptions& options,
                          std::span<const Collective> collectives, const CancelToken& cancel) {
  router.setOptions(options);
  FlowProblem problem(router.cluster().capacities);
  PhaseResult result;
  std::vector<int> transfersEnd;
  for (const Collective& collective : collectives) {
    cancel.throwIfCancelled();
    result.times.push_back({.latency = addCollective(problem, router, collective, cancel)});
    transfersEnd.push_back(problem.transferCount());
  }
  const std::vector<double> finish = solveFinishTimes(problem, cancel);
  for (int i = 0, transfer = 0; i < countOf(collectives); ++i) {
    for (; transfer < transfersEnd[i]; ++transfer) {
      result.times[i].transfer = std::max(result.times[i].transfer, Seconds(finish[transfer]));
    }
  }
  result.loads = measureLoads(problem, finish, router);
  return result;
}

}  // namespace weft

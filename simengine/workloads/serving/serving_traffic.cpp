#include "simengine/workloads/serving/serving_traffic.h"

#include <algorithm>
#include <limits>
#include <span>

#include "model/core/integers.h"
#include "simengine/collectives/phase.h"
#include "simengine/workloads/serving/serving_collectives.h"

namespace weft {
namespace {

constexpr int simulatedSizes = 8;
constexpr double sizeStep = 4;
constexpr std::array servingAxes{ServingAxis::Tensor, ServingAxis::Expert, ServingAxis::Pipeline,
                                 ServingAxis::KvTransfer};

bool crossesDomains(const Cluster& cluster, const std::vector<Collective>& all) {
  for (const Collective& collective : all) {
    for (std::size_t i = 0; i < collective.gpus.size(); ++i) {
      const int other =
          collective.receivers.empty() ? collective.gpus.front() : collective.receivers[i];
      if (cluster.serverOf(collective.gpus[i]).domain != cluster.serverOf(other).domain)
        return true;
    }
  }
  return false;
}

void findBusiest(AxisTimes& axis, const Cluster& cluster, const SolvedTraffic& solved,
                 const CancelToken& cancel) {
  const TrafficDetail detail = describeTraffic(cluster, solved, {}, cancel);
  if (detail.bottlenecks.empty()) return;
  const ResourceLoad& busiest = detail.bottlenecks.front();
  axis.busiest = busiest.id;
  axis.wire = busiest.resource < cluster.directedLinks() ? LinkKind::Fabric
              : busiest.resource < cluster.pcieOut(0)    ? LinkKind::ScaleUp
                                                         : LinkKind::Pcie;
}

ServingPhase sizedFor(ServingPhase phase, double tokens) {
  for (Collective& collective : phase) collective.size = collective.size * tokens;
  return phase;
}

/// Times collectives on one cluster, beside a neighbour's traffic.
class AxisTimer {
 public:
  AxisTimer(Router& router, const RoutingOptions& options, const Streams& beside,
            const CancelToken& cancel)
      : router_(router), options_(options), others_(BurstyTraffic::of(beside)), cancel_(cancel) {}

  /// Across the fabric, a step without prompts must use the way for decoding: the other waits for
  /// the host, so it cannot be replayed from a graph. Inside a domain, the faster is taken.
  void fill(AxisTimes& timed, const std::vector<ServingExchange>& ways, double mostForLast) {
    timed.crossesFabric = crossesDomains(router_.cluster(), ways.front().front());
    double tokens = 1;
    for (int i = 0; i < simulatedSizes; ++i, tokens *= sizeStep) {
      const bool isLast = i + 1 == simulatedSizes;
      Seconds time = timeOf(timed, ways.front(), tokens, isLast);
      try {
        if (ways.size() > 1 && !timed.crossesFabric) {
          time = std::min(time, timeOf(timed, ways.back(), tokens, false));
        } else if (ways.size() > 1 && tokens <= mostForLast) {
          time = timeOf(timed, ways.back(), tokens, isLast);
        }
      } catch (const Unreachable&) {
        mostForLast = 0;  // the rails are not joined, and only the first way relays
      }
      timed.times.push_back(i == 0 ? time : std::max(time, timed.times.back()));
    }
  }

 private:
  Seconds timeOf(AxisTimes& timed, const ServingExchange& way, double tokens, bool namesBusiest) {
    Seconds sum;
    for (const ServingPhase& forOneToken : way) {
      // Inside their domains they do not meet, so one stands for all.
      const ServingPhase all =
          sizedFor(timed.crossesFabric ? forOneToken : ServingPhase{forOneToken.front()}, tokens);
      LaidPhase phase = layPhase(router_, options_, all, cancel_);
      const int own = phase.problem.transferCount();
      if (timed.crossesFabric) addStreams(phase.problem, others_.steady);
      SolvedTraffic solved = solveLaidTraffic(router_, std::move(phase.problem), cancel_);
      const Seconds time = PhaseResult{phase.timesGiven(solved.finish)}.slowest();
      sum += time;
      if (timed.crossesFabric) sum += delayInBursts(router_, options_, all, time, others_, cancel_);
      if (!namesBusiest) continue;
      solved.problem.keepFirst(own);
      findBusiest(timed, router_.cluster(), solved, cancel_);
    }
    return sum;
  }

  Router& router_;
  const RoutingOptions& options_;
  BurstyTraffic others_;
  const CancelToken& cancel_;
};

/// The tokens up to which the axis goes its last way: a step is then taken to have no prompts.
double mostForLastWay(const Deployment& plan, const Pool& pool, ServingAxis axis) {
  constexpr double whereBothAreDone = 256;
  if (!plan.hasPools()) return whereBothAreDone;
  return pool.role == PoolRole::Decode || axis == ServingAxis::KvTransfer
             ? std::numeric_limits<double>::infinity()
             : 0;
}

/// How many tokens' worth of the axis's traffic a replica sends in a second.
double tokensOnAxis(const Deployment& plan, const Pool& pool, ServingAxis axis, TokenRates rates) {
  const double decoded = rates.answer / plan.tokensPerStep() * (1 + plan.draftTokens);
  const double tokens = pool.role == PoolRole::Prefill ? rates.prefilled
                        : plan.hasPools()              ? decoded
                                                       : rates.prefilled + decoded;
  const double ofEachStage =
      axis == ServingAxis::Pipeline ? 1 : timesPerPass(plan, pool, axis) / pool.pipeline;
  return tokens / pool.replicas() * ofEachStage;
}

void addAxisStreams(Streams& streams, Router& router, const RoutingOptions& options,
                    const ServingExchange& way, double tokensPerSecond, const CancelToken& cancel) {
  constexpr double laidTokens = 1024;
  if (!crossesDomains(router.cluster(), way.front())) return;
  for (const ServingPhase& all : way) {
    const LaidPhase phase = layPhase(router, options, sizedFor(all, laidTokens), cancel);
    for (int i = 0; i < phase.problem.transferCount(); ++i) {
      const std::span<const Share> footprint = phase.problem.footprint(i);
      streams.push_back({phase.problem.transfer(i).size / laidTokens * tokensPerSecond,
                         {footprint.begin(), footprint.end()}});
    }
  }
}

void addKvStreams(Streams& streams, Router& router, const RoutingOptions& options,
                  const Deployment& plan, TokenRates rates, const CancelToken& cancel) {
  const int shifts = kvShifts(plan);
  const double tokens = rates.prompt / plan.prefill.replicas() / shifts;
  for (int shift = 0; shift < shifts && tokens > 0; ++shift) {
    const std::vector<ServingExchange> ways = kvTransfersOf(plan, shift);
    try {
      addAxisStreams(streams, router, options, ways.back(), tokens, cancel);
    } catch (const Unreachable&) {
      addAxisStreams(streams, router, options, ways.front(), tokens, cancel);
    }
  }
}

}  // namespace

Seconds AxisTimes::at(double tokens) const {
  int below = 0;
  double size = 1;
  for (; below + 2 < countOf(times) && size * sizeStep < tokens; ++below) size *= sizeStep;
  return times[below] + (times[below + 1] - times[below]) * ((tokens / size - 1) / (sizeStep - 1));
}

std::vector<AxisTimes> timeServingAxes(Router& router, const RoutingOptions& options,
                                       const Deployment& plan, const Streams& beside,
                                       const CancelToken& cancel) {
  AxisTimer timer(router, options, beside, cancel);
  std::vector<AxisTimes> axes;
  for (const Pool* pool : {&plan.prefill, &plan.decode}) {
    for (const ServingAxis axis : servingAxes) {
      const double perPass = timesPerPass(plan, *pool, axis);
      if (perPass == 0) continue;
      axes.push_back({.axis = axis, .pool = pool->role, .perPass = perPass});
      timer.fill(axes.back(), exchangesOf(plan, *pool, axis), mostForLastWay(plan, *pool, axis));
    }
  }
  return axes;
}

Streams servingStreams(Router& router, const RoutingOptions& options, const Deployment& plan,
                       TokenRates rates, const CancelToken& cancel) {
  Streams streams;
  for (const Pool* pool : {&plan.prefill, &plan.decode}) {
    for (const ServingAxis axis : servingAxes) {
      if (timesPerPass(plan, *pool, axis) == 0) continue;
      if (axis == ServingAxis::KvTransfer) {
        addKvStreams(streams, router, options, plan, rates, cancel);
        continue;
      }
      const std::vector<ServingExchange> ways = exchangesOf(plan, *pool, axis);
      const auto add = [&](const ServingExchange& way, TokenRates part) {
        if (const double tokens = tokensOnAxis(plan, *pool, axis, part); tokens > 0)
          addAxisStreams(streams, router, options, way, tokens, cancel);
      };
      if (ways.size() == 1) {
        add(ways.front(), rates);
        continue;
      }
      add(ways.front(), {.prefilled = rates.prefilled});
      try {
        add(ways.back(), {.answer = rates.answer});
      } catch (const Unreachable&) {
        add(ways.front(), {.answer = rates.answer});
      }
    }
  }
  return streams;
}

}  // namespace weft

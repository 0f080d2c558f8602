#include "simengine/collectives/experts.h"

#include <algorithm>
#include <cmath>

#include "model/core/settings/collective_settings.h"

namespace weft {
namespace {

/// Of `draws` without replacement among `all`, the chance that none is one of `marked`.
double chanceOfNone(double marked, double all, int draws) {
  double chance = 1;
  for (int i = 0; i < draws && chance > 0; ++i) chance *= std::max(0.0, 1 - marked / (all - i));
  return chance;
}

double logOfChoose(int all, int some) {
  double sum = 0;
  for (int i = 0; i < some; ++i) sum += std::log((all - i) / (i + 1.0));
  return sum;
}

}  // namespace

ExpertRouting expertRoutingOf(const ExpertShape& experts, const GpuSpec& gpu,
                              const Settings& settings) {
  // With two copies there is little to spare, and DeepEP's kernels between servers need Hopper.
  const bool suitsDeepEp =
      experts.active > 2 && (gpu.family == GpuFamily::Hopper || gpu.family == GpuFamily::Blackwell);
  return {.dispatcher = settings.find(setting::dispatcher)
                            .value_or(suitsDeepEp ? Dispatcher::DeepEp : Dispatcher::AllToAll),
          .experts = std::max(1, experts.routed),
          .chosen = std::max(1, std::min(experts.active, experts.routed)),
          .groups = experts.groups,
          .chosenGroups = experts.activeGroups};
}

Bytes tokenBytes(Op op, Dispatcher dispatcher, int hidden, bool multipliesInFp8) {
  constexpr double scaleBytesEach = 4.0 / 128;
  const bool isFp8 = op == Op::Dispatch && dispatcher != Dispatcher::AllToAll && multipliesInFp8;
  return Bytes(hidden * (isFp8 ? 1 + scaleBytesEach : 2));
}

double chanceOfVisit(const ExpertRouting& routing, int first, int count, int ranks) {
  const int groups = routing.groups;
  const int allowed = routing.chosenGroups;
  const double perGroup = 1.0 * routing.experts / std::max(1, groups);
  if (allowed >= std::min(groups, routing.chosen) || allowed * perGroup < routing.chosen)
    return 1 - chanceOfNone(1.0 * routing.experts * count / ranks, routing.experts, routing.chosen);

  // The ranks hold some whole groups, and a part of one at either end.
  const double from = 1.0 * first * groups / ranks;
  const double to = 1.0 * (first + count) * groups / ranks;
  const double head = std::min(to, std::ceil(from)) - from;
  const int whole = std::max(0, static_cast<int>(std::floor(to) - std::ceil(from)));
  const double tail = to > std::ceil(from) ? to - std::floor(to) : 0;
  const int heads = head > 0 ? 1 : 0;
  const int tails = tail > 0 ? 1 : 0;
  const int others = groups - whole - heads - tails;
  double missed = 0;
  for (int ofHead = 0; ofHead <= heads; ++ofHead) {
    for (int ofTail = 0; ofTail <= tails; ++ofTail) {
      const int left = allowed - ofHead - ofTail;
      for (int ofWhole = std::max(0, left - others); ofWhole <= std::min(whole, left); ++ofWhole) {
        const double chance =
            std::exp(logOfChoose(whole, ofWhole) + logOfChoose(others, left - ofWhole) -
                     logOfChoose(groups, allowed));
        missed += chance * chanceOfNone((ofHead * head + ofWhole + ofTail * tail) * perGroup,
                                        allowed * perGroup, routing.chosen);
      }
    }
  }
  return 1 - missed;
}

}  // namespace weft

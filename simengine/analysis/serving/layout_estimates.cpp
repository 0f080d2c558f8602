#include "simengine/analysis/serving/layout_estimates.h"

#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "simengine/flow/parallel.h"

namespace weft {
namespace {

constexpr int widestTensor = 16;
constexpr int widestExpert = 256;
constexpr int deepestPipeline = 16;
/// Of the first token's target, what a prompt may take by itself. The rest is for waiting.
constexpr double promptShareOfTarget = 0.6;

std::vector<ReplicaLayout> layoutsWithRoom(const Deployment& plan, const RequestMix& mix) {
  const ModelShape& model = plan.model;
  const int experts = model.expertLayers() > 0 ? std::min(model.experts->routed, widestExpert) : 1;
  const auto hasRoom = [&](const ReplicaLayout& layout, double requests) {
    return plan.cacheTokens(layout) / layout.pipeline >=
           requests * std::ceil(mix.meanPrompt() + mix.meanAnswer());
  };
  constexpr double ampleRequests = 16;
  std::vector<ReplicaLayout> layouts;
  for (int tensor = 1; tensor <= widestTensor && model.heads % tensor == 0; tensor *= 2) {
    for (int expert = 1; expert <= experts; expert *= 2) {
      for (ReplicaLayout layout{tensor, 1, expert};
           layout.gpusPerGroup() <= plan.gpusGiven &&
           layout.pipeline <= std::min(deepestPipeline, model.layers);
           layout.pipeline *= 2) {
        if (hasRoom(layout, 1)) layouts.push_back(layout);
        if (hasRoom(layout, ampleRequests) || expert > 1) break;
      }
    }
  }
  return layouts;
}

class GroupEstimator {
 public:
  GroupEstimator(const Deployment& plan, const Service& service, const RequestMix& mix)
      : plan_(plan),
        pool_(service.cell.decode),
        target_(service.target),
        answer_(mix.meanAnswer()),
        uncached_(std::max(1.0, plan.meanPrompt * (1 - service.cell.prefixShare))) {}

  [[nodiscard]] GroupRate prefilling() const {
    const double alone = std::min<double>(uncached_, plan_.stepTokens);
    const Seconds budget = target_.ttft * promptShareOfTarget;
    if (stepOf(0, alone) * (uncached_ / alone) > budget) return {};
    // Larger steps are leaner, and a prompt waits for two.
    double tokens = plan_.stepTokens;
    while (tokens / 2 > alone && stepOf(0, tokens) * 3 > target_.ttft) tokens /= 2;
    return {.requestsPerSecond = tokens / uncached_ / stepOf(0, tokens).value() * schedulers()};
  }

  [[nodiscard]] GroupRate answering(bool withPrompts) const {
    const SchedulerLimits& limits = pool_.limits;
    const double prompts = withPrompts ? uncached_ / answer_ * limits.tokensPerStep : 0;
    const auto tpot = [&](double batch) {
      return stepOf(batch, batch * prompts) / limits.tokensPerStep;
    };
    double batch = std::min({limits.cacheTokens / plan_.meanContext, 1.0 * limits.stepSequences,
                             limits.stepTokens / (1 + prompts)});
    constexpr double shrink = 0.95;
    while (batch >= 1 && tpot(batch) > target_.tpot) batch *= shrink;
    if (batch < 1) return {};
    return {batch * schedulers() / (tpot(batch).value() * answer_), batch * schedulers()};
  }

 private:
  [[nodiscard]] double schedulers() const { return pool_.schedulers(); }
  [[nodiscard]] Seconds stepOf(double decodes, double promptTokens) const {
    return pool_.cost
        .ofEach({.decodes = decodes,
                 .context = decodes * plan_.meanContext,
                 .prefillTokens = promptTokens,
                 .prefillPairs = promptTokens * (plan_.meanPrompt - uncached_ / 2),
                 .prefillsEnded = promptTokens / uncached_})
        .total;
  }

  const Deployment& plan_;
  const CellPool& pool_;
  LatencyTarget target_;
  double answer_;
  double uncached_;
};

}  // namespace

std::vector<LayoutEstimate> estimateLayouts(const Cluster& cluster, const Deployment& undivided,
                                            const RequestMix& mix, const Settings& settings,
                                            const CancelToken& cancel) {
  const std::vector<ReplicaLayout> layouts = layoutsWithRoom(undivided, mix);
  const RoutingOptions options = RoutingOptions::from(settings, cluster);
  std::vector<std::optional<LayoutEstimate>> found(layouts.size());
  forEachInParallel(countOf(layouts), [&](int i) {
    Deployment plan = undivided;
    plan.decode = {layouts[i], PoolRole::Decode, 1};
    try {
      Router router(cluster);
      const Service service =
          Service::of(plan, timeServingAxes(router, options, plan, {}, cancel), mix, {}, settings);
      const GroupEstimator group(plan, service, mix);
      found[i] = {layouts[i], group.answering(true), group.answering(false), group.prefilling()};
    } catch (const Unreachable&) {
      found[i].reset();
    }
  });
  std::vector<LayoutEstimate> estimates;
  for (const std::optional<LayoutEstimate>& estimate : found) {
    if (estimate) estimates.push_back(*estimate);
  }
  return estimates;
}

}  // namespace weft

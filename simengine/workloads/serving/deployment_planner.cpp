#include "simengine/workloads/serving/deployment_planner.h"

#include <algorithm>
#include <span>

#include "model/checks/simulation/serving.h"
#include "model/core/integers.h"
#include "model/design/workloads.h"
#include "simengine/network/placement.h"
#include "simengine/workloads/platform.h"

namespace weft {
namespace {

/// A chosen layout leaves this share of the memory to the cache, if it can.
constexpr double wantedCacheShare = 0.3;

struct GivenDegrees {
  std::optional<int> tensor;
  std::optional<int> pipeline;
  std::optional<int> expert;
};

/// Grows the replica inside its scale-up domain first, and leaves the domain only if it must.
ReplicaLayout smallestLayout(const Deployment& plan, GivenDegrees given, int gpus, int domainGpus) {
  const ModelShape& model = plan.model;
  if (model.expertLayers() == 0) given.expert = 1;
  ReplicaLayout layout{given.tensor.value_or(1), given.pipeline.value_or(1),
                       given.expert.value_or(1)};
  const auto mustGrow = [&](double cacheShare) {
    return plan.cacheMemory(layout) < plan.gpu.memory * cacheShare &&
           2.0 * layout.gpusPerReplica() * layout.expert <= gpus;
  };
  while (!given.tensor && mustGrow(wantedCacheShare) && domainGpus % (2 * layout.tensor) == 0 &&
         model.heads % (2 * layout.tensor) == 0)
    layout.tensor *= 2;
  while (!given.expert && mustGrow(wantedCacheShare) && 2 * layout.expert <= model.experts->routed)
    layout.expert *= 2;
  while (!given.pipeline && mustGrow(wantedCacheShare / 2) &&
         2 * layout.pipeline <= std::min<double>(model.layers, setting::servingPipeline.most))
    layout.pipeline *= 2;
  return layout;
}

void requireValidLayout(const ModelShape& model, const ReplicaLayout& layout, int gpus,
                        const char* tooFewGpus) {
  if (model.heads % layout.tensor != 0)
    refuse(refusal::replicaSplitsHeads, {Value::count(layout.tensor), Value::count(model.heads)});
  if (const int most = std::min(model.layers, static_cast<int>(setting::servingPipeline.most));
      layout.pipeline > most)
    refuse(refusal::replicaHasTooManyStages, {Value::count(most)});
  if (layout.expert > 1 && layout.expert > model.experts->routed)
    refuse(refusal::replicasOutnumberExperts,
           {Value::count(layout.expert), Value::count(model.experts->routed)});
  if (const qint64 needed = qint64{layout.gpusPerReplica()} * layout.expert; needed > gpus)
    refuse(tooFewGpus, {Value::count(needed), Value::count(gpus)});
}

/// What is not set is as in the decode pool, if that fits, and otherwise chosen.
ReplicaLayout prefillLayout(const Deployment& plan, const Settings& settings, int gpus,
                            int domainGpus) {
  const GivenDegrees given{settings.find(setting::prefillTensor),
                           settings.find(setting::prefillPipeline),
                           settings.find(setting::prefillExpert)};
  ReplicaLayout layout{given.tensor.value_or(plan.decode.tensor),
                       given.pipeline.value_or(plan.decode.pipeline), 1};
  if (plan.model.expertLayers() > 0)
    layout.expert =
        given.expert.value_or(std::clamp(gpus / layout.gpusPerReplica(), 1, plan.decode.expert));
  if (qint64{layout.gpusPerReplica()} * layout.expert > gpus)
    layout = smallestLayout(plan, given, gpus, domainGpus);
  requireValidLayout(plan.model, layout, gpus, refusal::prefillPoolTooSmall);
  return layout;
}

/// Training takes its GPUs from the front.
std::vector<int> servingShareOf(std::span<const int> gpus, int count, const Settings& settings) {
  const auto share =
      workloadOf(settings) == WorkloadChoice::Both ? gpus.last(count) : gpus.first(count);
  return {share.begin(), share.end()};
}

/// A quantised checkpoint stays as narrow as it is, and by default multiplies so if the GPU can.
void choosePrecisions(Deployment& plan, const Settings& settings) {
  const Precision asked = settings.get(setting::precision);
  const int bits = plan.model.weightBits;
  const Precision stored = bits == 0 || bits > 8 ? asked
                           : bits > 4            ? Precision::Fp8
                                                 : Precision::Fp4;
  plan.weightPrecision = bytesPerNumber(stored) < bytesPerNumber(asked) ? stored : asked;
  const bool followsCheckpoint =
      !settings.isSet(setting::precision) && usablePrecision(plan.gpu, stored) == stored;
  plan.precision = followsCheckpoint ? stored : asked;
  plan.cachePrecision = settings.find(setting::cachePrecision)
                            .value_or(bytesPerNumber(asked) < 2 ? Precision::Fp8 : asked);
}

}  // namespace

Deployment undividedDeployment(const Cluster& cluster, const ModelShape& model,
                               const RequestMix& mix, const Settings& settings) {
  const std::vector<int> order = allocationOrder(cluster, settings);
  const int given = gpusForServing(settings, countOf(order));
  if (given > countOf(order) || order.empty())
    refuse(refusal::servingExceedsDesign, {Value::count(given), Value::count(countOf(order))});
  Deployment plan{.model = withOverrides(model, settings),
                  .dispatcher = settings.find(setting::dispatcher),
                  .expertTensor = settings.find(setting::servingExpertTensor),
                  .memoryUse = settings.get(setting::servingMemory),
                  .stepTokens = settings.get(setting::stepTokens),
                  .draftTokens = settings.get(setting::draftTokens),
                  .draftAcceptance = settings.get(setting::draftAcceptance),
                  .meanPrompt = mix.meanPrompt(),
                  .meanContext = mix.meanPrompt() + mix.meanAnswer() / 2,
                  .gpusGiven = given,
                  .gpus = servingShareOf(order, given, settings)};
  plan.gpu = Platform::of(cluster, plan.gpus).gpu;
  const bool isNvidia =
      plan.gpu.family != GpuFamily::Instinct && plan.gpu.family != GpuFamily::Other;
  plan.engine = settings.find(setting::engine)
                    .value_or(isNvidia ? ServingEngine::TensorRt : ServingEngine::Sglang);
  choosePrecisions(plan, settings);
  return plan;
}

Deployment planDeployment(const Cluster& cluster, const ModelShape& model, const RequestMix& mix,
                          const Settings& settings) {
  Deployment plan = undividedDeployment(cluster, model, mix, settings);
  const int domainGpus = Platform::of(cluster, plan.gpus).domainGpus;
  const std::optional<int> pooled = settings.find(setting::prefillGpus);
  const int others = plan.gpusGiven - pooled.value_or(0);
  if (others <= 0)
    refuse(refusal::noDecodeGpus, {Value::count(*pooled), Value::count(plan.gpusGiven)});
  // Of training's layout only tp is shared, as scripts rely on that.
  const GivenDegrees given{
      settings.find(settings.isSet(setting::servingTensor) ? setting::servingTensor
                                                           : setting::tensorParallel),
      settings.find(setting::servingPipeline), settings.find(setting::servingExpert)};
  plan.decode = {smallestLayout(plan, given, others, domainGpus)};
  requireValidLayout(plan.model, plan.decode, others, refusal::replicaNeedsMoreGpus);
  if (const auto shared = plan.expertTensor;
      shared && plan.model.expertLayers() > 0 && plan.decode.tensor % *shared != 0)
    refuse(refusal::expertSplitsReplica, {Value::count(*shared), Value::count(plan.decode.tensor)});

  if (pooled.value_or(0) > 0) {
    plan.prefill = {prefillLayout(plan, settings, *pooled, domainGpus), PoolRole::Prefill};
    plan.prefill.groups = *pooled / plan.prefill.gpusPerGroup();
  } else if (const int replicas = settings.get(setting::prefillReplicas); !pooled && replicas > 0) {
    plan.prefill = {prefillLayout(plan, settings, others, domainGpus), PoolRole::Prefill};
    plan.prefill.groups = ceilDiv(replicas, plan.prefill.expert);
    if (qint64{plan.prefill.groups} * plan.prefill.gpusPerGroup() + plan.decode.gpusPerGroup() >
        others)
      refuse(refusal::noDecodeReplica, {Value::count(plan.prefill.replicas()),
                                        Value::count(others / plan.decode.gpusPerReplica())});
  }
  plan.decode.firstGpu = plan.prefill.gpuCount();
  plan.decode.groups = (plan.gpusGiven - plan.decode.firstGpu) / plan.decode.gpusPerGroup();
  plan.gpus = servingShareOf(plan.gpus, plan.prefill.gpuCount() + plan.decode.gpuCount(), settings);
  return plan;
}

std::vector<Assignment> assignmentsOf(const Pool& prefill, const Pool& decode) {
  const auto ofPrefill = [&](int number) {
    return prefill.groups > 0 ? QString::number(number) : QString();
  };
  return {{setting::servingTensor.key, QString::number(decode.tensor)},
          {setting::servingPipeline.key, QString::number(decode.pipeline)},
          {setting::servingExpert.key, QString::number(decode.expert)},
          {setting::servingExpertTensor.key, {}},
          {setting::prefillReplicas.key, {}},
          {setting::prefillGpus.key, ofPrefill(prefill.gpuCount())},
          {setting::prefillTensor.key, ofPrefill(prefill.tensor)},
          {setting::prefillPipeline.key, ofPrefill(prefill.pipeline)},
          {setting::prefillExpert.key, ofPrefill(prefill.expert)}};
}

}  // namespace weft

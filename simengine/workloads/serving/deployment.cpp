#include "simengine/workloads/serving/deployment.h"

#include <algorithm>
#include <span>

#include "model/checks/simulation/serving.h"
#include "model/core/integers.h"
#include "model/design/workloads.h"
#include "simengine/network/placement.h"
#include "simengine/workloads/platform.h"

namespace weft {
namespace {

/// The CUDA context, graphs and communication buffers: see docs/accuracy.md.
constexpr Bytes fixedWorkspace = gigabytes(4);
/// A chosen layout leaves this share of the memory to the cache, if it can.
constexpr double wantedCacheShare = 0.3;

std::optional<int> givenDegree(const Settings& settings, const Setting<int>& own,
                               const Setting<int>& shared) {
  return settings.isSet(own) ? settings.find(own) : settings.find(shared);
}

/// Grows the replica inside its scale-up domain first, and leaves the domain only if it must.
void chooseLayout(Deployment& plan, const Settings& settings, int domainGpus) {
  const ModelShape& model = plan.model;
  const auto tensor = givenDegree(settings, setting::servingTensor, setting::tensorParallel);
  const auto pipeline = givenDegree(settings, setting::servingPipeline, setting::pipelineParallel);
  const auto expert = model.expertLayers() > 0
                          ? givenDegree(settings, setting::servingExpert, setting::expertParallel)
                          : 1;
  plan.tensor = tensor.value_or(1);
  plan.pipeline = pipeline.value_or(1);
  plan.expert = expert.value_or(1);
  const auto mustGrow = [&](double cacheShare) {
    return plan.cacheMemory() < plan.gpu.memory * cacheShare &&
           2.0 * plan.gpusPerReplica() * plan.expert <= plan.gpusGiven;
  };
  while (!tensor && mustGrow(wantedCacheShare) && domainGpus % (2 * plan.tensor) == 0 &&
         model.heads % (2 * plan.tensor) == 0)
    plan.tensor *= 2;
  while (!expert && mustGrow(wantedCacheShare) && 2 * plan.expert <= model.experts->routed)
    plan.expert *= 2;
  while (!pipeline && mustGrow(wantedCacheShare / 2) &&
         2 * plan.pipeline <= std::min<double>(model.layers, setting::servingPipeline.most))
    plan.pipeline *= 2;
}

void requireValidLayout(const Deployment& plan) {
  const ModelShape& model = plan.model;
  if (model.heads % plan.tensor != 0)
    refuse(refusal::replicaSplitsHeads, {Value::count(plan.tensor), Value::count(model.heads)});
  if (const int most = std::min(model.layers, static_cast<int>(setting::servingPipeline.most));
      plan.pipeline > most)
    refuse(refusal::replicaHasTooManyStages, {Value::count(most)});
  if (plan.expert > 1 && plan.expert > model.experts->routed)
    refuse(refusal::replicasOutnumberExperts,
           {Value::count(plan.expert), Value::count(model.experts->routed)});
  if (const qint64 needed = qint64{plan.gpusPerReplica()} * plan.expert; needed > plan.gpusGiven)
    refuse(refusal::replicaNeedsMoreGpus, {Value::count(needed), Value::count(plan.gpusGiven)});
}

}  // namespace

int Deployment::gpuAt(int replica, int stage, int shard) const {
  return gpus[((replica / expert * pipeline + stage) * expert + replica % expert) * tensor + shard];
}

int Deployment::layersPerStage() const {
  return ceilDiv(model.layers, pipeline);
}

// Embeddings and the output head stay in 16 bits.
Bytes Deployment::weights() const {
  const double inLayers = (sharedLayerParameters(model) + model.expertParameters() / expert) *
                          layersPerStage() / model.layers;
  const double atEnds =
      1.0 * model.hidden * model.vocabulary * (pipeline == 1 && !model.hasTiedEmbeddings ? 2 : 1);
  return Bytes((inLayers * bytesPerNumber() + 2 * atEnds) / tensor);
}

// Every tensor-parallel GPU keeps the whole of a latent cache.
Bytes Deployment::cachePerToken() const {
  return Bytes(layersPerStage() * model.keyValueWidth() * bytesPerNumber() /
               (model.latent ? 1 : std::min(tensor, model.kvHeads)));
}

// A step holds four hidden vectors and three feed-forward ones for each token, in 16 bits.
Bytes Deployment::cacheMemory() const {
  const Bytes activations(2.0 * stepTokens *
                          (4.0 * model.hidden + 3 * model.activeFeedForward() / tensor));
  return (gpu.memory - weights() - fixedWorkspace - activations) * memoryUse;
}

double sharedLayerParameters(const ModelShape& model) {
  return model.parameters() - model.expertParameters() -
         1.0 * model.hidden * model.vocabulary * (model.hasTiedEmbeddings ? 1 : 2);
}

Deployment planDeployment(const Cluster& cluster, const ModelShape& model,
                          const Settings& settings) {
  const std::vector<int> order = allocationOrder(cluster, settings);
  const int given = gpusForServing(settings, countOf(order));
  if (given > countOf(order) || order.empty())
    refuse(refusal::servingExceedsDesign, {Value::count(given), Value::count(countOf(order))});
  // Training takes its GPUs from the front.
  const auto take = [&](int count) {
    return workloadOf(settings) == WorkloadChoice::Both ? std::span(order).last(count)
                                                        : std::span(order).first(count);
  };
  const Platform platform = Platform::of(cluster, take(given));
  Deployment plan{.model = withOverrides(model, settings),
                  .precision = settings.get(setting::precision),
                  .gpu = platform.gpu,
                  .memoryUse = settings.get(setting::servingMemory),
                  .stepTokens = settings.get(setting::stepTokens),
                  .gpusGiven = given};
  chooseLayout(plan, settings, platform.domainGpus);
  requireValidLayout(plan);
  plan.replicas = given / (plan.gpusPerReplica() * plan.expert) * plan.expert;
  plan.prefillReplicas = ceilDiv(settings.get(setting::prefillReplicas), plan.expert) * plan.expert;
  if (plan.prefillReplicas >= plan.replicas)
    refuse(refusal::noDecodeReplica,
           {Value::count(plan.prefillReplicas), Value::count(plan.replicas)});
  const std::span<const int> used = take(plan.replicas * plan.gpusPerReplica());
  plan.gpus.assign(used.begin(), used.end());
  return plan;
}

}  // namespace weft

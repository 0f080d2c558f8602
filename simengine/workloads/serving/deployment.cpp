#include "simengine/workloads/serving/deployment.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/network/placement.h"

namespace weft {
namespace {

/// A GPU that is sold with 80 GB has 80 GiB.
constexpr double binaryGigabyte = 1.073741824;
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
    return plan.cacheMemory() < plan.memory() * cacheShare &&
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
    throw InputError(Tr::tr("A replica's %1 tensor-parallel GPUs cannot share %2 heads evenly.")
                         .arg(plan.tensor)
                         .arg(model.heads));
  if (const int most = std::min(model.layers, static_cast<int>(setting::servingPipeline.most));
      plan.pipeline > most)
    throw InputError(
        Tr::tr("A replica of this model can have at most %1 stages. Set serving-pp.").arg(most));
  if (plan.expert > 1 && plan.expert > model.experts->routed)
    throw InputError(
        Tr::tr("%1 replicas cannot share %2 experts.").arg(plan.expert).arg(model.experts->routed));
  if (const qint64 needed = qint64{plan.gpusPerReplica()} * plan.expert; needed > plan.gpusGiven)
    throw InputError(Tr::tr("This layout needs %1 GPUs, and serving has %2.")
                         .arg(formatCount(needed), formatCount(plan.gpusGiven)));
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

Bytes Deployment::memory() const {
  return gpu.memory * binaryGigabyte;
}

Bytes Deployment::cacheMemory() const {
  const Bytes activations(2.0 * stepTokens *
                          (4.0 * model.hidden + 3 * model.activeFeedForward() / tensor));
  return (memory() - weights() - fixedWorkspace - activations) * memoryUse;
}

QString Deployment::layoutText() const {
  QString text = Tr::tr("TP %1").arg(tensor);
  if (pipeline > 1) text += Tr::tr(" × PP %1").arg(pipeline);
  return expert > 1 ? text + Tr::tr(", EP %1").arg(expert) : text;
}

double sharedLayerParameters(const ModelShape& model) {
  return model.parameters() - model.expertParameters() -
         1.0 * model.hidden * model.vocabulary * (model.hasTiedEmbeddings ? 1 : 2);
}

Deployment planDeployment(const Cluster& cluster, const ModelShape& model,
                          const Settings& settings) {
  const std::vector<int> order = allocationOrder(cluster, settings);
  const int given = gpusForServing(settings, countOf(order));
  if (given > countOf(order) || order.empty()) {
    throw InputError(Tr::tr("Serving is given %1 GPUs, and the design has %2.")
                         .arg(formatCount(given), formatCount(countOf(order))));
  }
  // Training takes its GPUs from the front.
  const auto take = [&](int count) {
    return workloadOf(settings) == Workload::Both ? std::span(order).last(count)
                                                  : std::span(order).first(count);
  };
  const Platform platform = Platform::of(cluster, take(given));
  Deployment plan{.model = withOverrides(model, settings),
                  .precision = settings.get(setting::precision),
                  .gpu = platform.gpu,
                  .family = platform.family,
                  .memoryUse = settings.get(setting::servingMemory),
                  .stepTokens = settings.get(setting::stepTokens),
                  .gpusGiven = given};
  chooseLayout(plan, settings, platform.domainGpus);
  requireValidLayout(plan);
  plan.replicas = given / (plan.gpusPerReplica() * plan.expert) * plan.expert;
  plan.prefillReplicas = ceilDiv(settings.get(setting::prefillReplicas), plan.expert) * plan.expert;
  if (plan.prefillReplicas >= plan.replicas) {
    throw InputError(Tr::tr("With %1 of %2 replicas on prefill, none is left to decode.")
                         .arg(formatCount(plan.prefillReplicas), formatCount(plan.replicas)));
  }
  const std::span<const int> used = take(plan.replicas * plan.gpusPerReplica());
  plan.gpus.assign(used.begin(), used.end());
  return plan;
}

}  // namespace weft

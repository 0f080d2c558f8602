#include "simengine/workloads/serving/step_cost.h"

#include <algorithm>
#include <cmath>

#include "simengine/workloads/platform.h"
#include "simengine/workloads/training/constants.h"
#include "simengine/workloads/training/step_model.h"

namespace weft {
namespace {

constexpr ByteRate referenceMemoryRate = gigabytesPerSecond(8000);
constexpr std::array kindsOfWork{&Batch::decodes, &Batch::context, &Batch::prefillTokens,
                                 &Batch::prefillPairs, &Batch::prefillsEnded};

Seconds roundedKnee(Seconds computing, Seconds reading) {
  return Seconds(
      std::sqrt(computing.value() * computing.value() + reading.value() * reading.value()));
}

struct SustainedShares {
  double matrix = 0;
  double memory = 0;
};

SustainedShares sustainedShares(GpuFamily family, const ServingConstants& constants) {
  switch (family) {
    case GpuFamily::Hopper:
      return {constants.hopperMatrix, constants.hopperMemory};
    case GpuFamily::Blackwell:
      return {constants.blackwellMatrix, constants.blackwellMemory};
    case GpuFamily::Instinct:
      return {efficiencyOf(family).matrix, constants.instinctMemory};
    case GpuFamily::Ampere:
    case GpuFamily::Other:
      break;
  }
  return {efficiencyOf(family).matrix, constants.hopperMemory};
}

double layerMicroseconds(ServingEngine engine, const ServingConstants& constants) {
  switch (engine) {
    case ServingEngine::Vllm:
      return constants.vllmLayerMicroseconds;
    case ServingEngine::Sglang:
      return constants.sglangLayerMicroseconds;
    case ServingEngine::TensorRt:
      break;
  }
  return constants.tensorRtLayerMicroseconds;
}

/// Inside a domain, engines replace the library's start-up with that of their own kernel.
AxisTimes asEnginesRunIt(AxisTimes axis, const ServingConstants& constants) {
  if (axis.axis != ServingAxis::Tensor || axis.crossesFabric) return axis;
  const Seconds saved = axis.times.front() - microseconds(constants.allReduceMicroseconds);
  for (Seconds& time : axis.times) time -= std::max(Seconds(), saved);
  return axis;
}

}  // namespace

void GroupBatch::add(const Batch& batch) {
  for (const auto work : kindsOfWork) {
    most.*work = std::max(most.*work, batch.*work);
    all.*work += batch.*work;
  }
}

StepCost::StepCost(const Deployment& plan, const Pool& pool, const std::vector<AxisTimes>& axes,
                   const ServingConstants& constants)
    : replicas_(pool.expert),
      drafts_(plan.draftTokens),
      layers_(plan.layersPerStage(pool) * pool.pipeline) {
  for (const AxisTimes& axis : axes) {
    if (axis.pool == pool.role) axes_.push_back(asEnginesRunIt(axis, constants));
  }
  setRates(plan, constants);
  setWork(plan, pool, constants);
  if (plan.model.expertLayers() > 0) setExperts(plan, pool, constants);
}

void StepCost::setRates(const Deployment& plan, const ServingConstants& constants) {
  const GpuSpec& gpu = plan.gpu;
  SustainedShares share = sustainedShares(gpu.family, constants);
  if (plan.engine == ServingEngine::Vllm) share.matrix *= constants.vllmKernelQuality;
  const bool isFp4 = usablePrecision(gpu, plan.precision) == Precision::Fp4;
  widePeak_ = gpu.bf16Peak;
  peak_ = peakOf(gpu, plan.precision);
  wideRate_ = widePeak_ * share.matrix;
  matrixRate_ = peak_ * (share.matrix * (isFp4 ? TrainingConstants::shipped().fp4Quality : 1));
  const double maturity = gpu.family == GpuFamily::Instinct ? constants.instinctQuality : 1;
  expertRate_ = matrixRate_ * (constants.groupedQuality * maturity);
  attentionRate_ = wideRate_ * (constants.attentionQuality * maturity);
  peakMemoryRate_ = gpu.memoryRate;
  memoryRate_ = peakMemoryRate_ * share.memory;
}

void StepCost::setWork(const Deployment& plan, const Pool& pool,
                       const ServingConstants& constants) {
  const ModelShape& model = plan.model;
  const double share = layers_ / model.layers / pool.tensor;
  const double routing = model.expertLayers();
  smallKernels_ = microseconds(layerMicroseconds(plan.engine, constants) * layers_ +
                               constants.expertLayerMicroseconds * routing *
                                   (referenceMemoryRate / plan.gpu.memoryRate));
  // Each stage has a host of its own, but a batch meets them one after the other.
  launching_ = microseconds(constants.denseLaunchMicroseconds * (layers_ - routing) +
                            constants.expertLaunchMicroseconds * routing);
  perSequence_ = microseconds(constants.sequenceMicroseconds);

  const double head = 1.0 * model.hidden * model.vocabulary;
  perToken_ = Flops((2 * sharedLayerParameters(model) + 4 * model.recurrentState()) * share);
  perPrefillPair_ = Flops(4 * model.causalWidth(plan.meanPrompt) / (plan.meanPrompt / 2) * share);
  perDecodePair_ = Flops(4 * model.attendedWidth(plan.meanContext) / plan.meanContext * share);
  if (const auto& latent = model.latent; latent && perDecodePair_ > Flops()) {
    perDecodePair_ =
        perDecodePair_ * ((2.0 * latent->keyValueRank + latent->rotaryHeadSize) /
                          (latent->plainHeadSize + latent->rotaryHeadSize + latent->valueHeadSize));
  }
  perLogits_ = Flops(2 * head / pool.tensor);
  sharedWeights_ = Bytes(sharedLayerParameters(model) * plan.bytesPerSharedWeight() * share);
  headWeights_ = Bytes(2 * head / pool.tensor);
  cachePerToken_ = plan.cachePerToken(pool) * pool.pipeline;
  // As in training, a feed-forward activation is touched a quarter as often as the residual stream.
  activationsPerToken_ = Bytes(
      constants.activationBytes * layers_ *
      (model.hidden + model.activeFeedForward() * (model.isGated ? 1.5 : 1) / 4 / pool.tensor));
  if (model.latent)
    activationsPerToken_ += Bytes(constants.latentBytes * model.attendedWidth(1) * share);
}

void StepCost::setExperts(const Deployment& plan, const Pool& pool,
                          const ServingConstants& constants) {
  constexpr double leastMiss = 1e-9;
  const ModelShape& model = plan.model;
  const ExpertShape& experts = *model.experts;
  const int sharing = std::min(plan.expertTensor.value_or(pool.tensor), pool.tensor);
  const int holders = std::min(experts.routed, pool.tensor / sharing * pool.expert);
  const double gpusOfHolder = 1.0 * pool.tensor * pool.expert / holders;
  const double ofOne =
      model.expertParameters() / experts.routed * layers_ / model.layers / gpusOfHolder;
  perCopy_ = Flops(2 * ofOne);
  expertWeights_ = Bytes(ofOne * plan.bytesPerExpertWeight());
  routingPerCopy_ = Bytes(constants.routingBytes * model.hidden * model.expertLayers());
  expertsOfHolder_ = 1.0 * experts.routed / holders;
  copiesOfToken_ = 1.0 * experts.active / holders;
  logOfMiss_ = std::log(std::max(leastMiss, 1 - 1.0 * experts.active / experts.routed));
  deviations_ = holders > 1 ? slowestOf(holders, 0.5) * std::sqrt(1 - 1.0 / holders) : 0;
}

StepCost::ExpertLoad StepCost::meanExpertLoad(double tokens) const {
  if (expertsOfHolder_ == 0) return {};
  return {tokens * copiesOfToken_, expertsOfHolder_ * (1 - std::exp(logOfMiss_ * tokens))};
}

StepCost::ExpertLoad StepCost::busiestOf(const ExpertLoad& mean) const {
  if (deviations_ == 0) return mean;
  const double spread = std::sqrt(mean.touched * (1 - mean.touched / expertsOfHolder_));
  return {mean.copies + deviations_ * std::sqrt(mean.copies),
          std::min(expertsOfHolder_, mean.touched + deviations_ * spread)};
}

StepTime StepCost::of(const GroupBatch& batch) const {
  const Batch& most = batch.most;
  const Batch& all = batch.all;
  const double checked = 1 + drafts_;
  const double tokens = most.decodes * checked + most.prefillTokens;
  const double allTokens = all.decodes * checked + all.prefillTokens;
  const double sampled = most.decodes * checked + most.prefillsEnded;
  const ExpertLoad mean = meanExpertLoad(allTokens);
  const ExpertLoad busiest = busiestOf(mean);
  const Bytes head = sampled > 0 ? headWeights_ : Bytes();
  StepTime time;
  for (const AxisTimes& axis : axes_) {
    if (axis.axis != ServingAxis::KvTransfer) time.onLinks += axis.at(tokens) * axis.perPass;
  }
  const Seconds inLayers =
      smallKernels_ + roundedKnee(perToken_ * tokens / matrixRate_, sharedWeights_ / memoryRate_) +
      roundedKnee(perCopy_ * busiest.copies / expertRate_,
                  expertWeights_ * busiest.touched / memoryRate_) +
      roundedKnee(perDecodePair_ * (most.context * checked) / attentionRate_,
                  cachePerToken_ * most.context / memoryRate_) +
      perPrefillPair_ * most.prefillPairs / attentionRate_ +
      (activationsPerToken_ * tokens + routingPerCopy_ * busiest.copies) / memoryRate_ +
      time.onLinks;
  time.total = inLayers + roundedKnee(perLogits_ * sampled / wideRate_, head / memoryRate_) +
               perSequence_ * (most.decodes + most.prefillsEnded);
  if (drafts_ > 0 && most.decodes > 0)
    time.total += (inLayers / layers_ +
                   roundedKnee(perLogits_ * most.decodes / wideRate_, head / memoryRate_)) *
                  drafts_;
  if (most.prefillTokens > 0) time.total = std::max(time.total, launching_);

  time.atPeakCompute =
      (perToken_ * (allTokens / replicas_) + perCopy_ * mean.copies) / peak_ +
      (perLogits_ * (all.decodes * checked + all.prefillsEnded) +
       perDecodePair_ * (all.context * checked) + perPrefillPair_ * all.prefillPairs) /
          replicas_ / widePeak_;
  time.atPeakMemory =
      (sharedWeights_ + expertWeights_ * mean.touched + head + routingPerCopy_ * mean.copies +
       (cachePerToken_ * all.context + activationsPerToken_ * allTokens) / replicas_) /
      peakMemoryRate_;
  return time;
}

StepTime StepCost::ofEach(const Batch& batch) const {
  GroupBatch group{.most = batch};
  for (const auto work : kindsOfWork) group.all.*work = batch.*work * replicas_;
  return of(group);
}

Seconds StepCost::kvTransfer(double tokens) const {
  const auto found = std::ranges::find(axes_, ServingAxis::KvTransfer, &AxisTimes::axis);
  return found == axes_.end() ? Seconds() : found->at(tokens);
}

void StepCost::speedUpCompute(double factor) {
  for (FlopRate* rate : {&matrixRate_, &expertRate_, &wideRate_, &attentionRate_})
    *rate = *rate * factor;
  launching_ = launching_ / factor;
}

void StepCost::speedUpLinks(double factor) {
  for (AxisTimes& axis : axes_) {
    for (Seconds& time : axis.times) time = time / factor;
  }
}

}  // namespace weft

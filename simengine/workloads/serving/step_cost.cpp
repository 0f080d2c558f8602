#include "simengine/workloads/serving/step_cost.h"

#include <algorithm>
#include <cmath>

#include "simengine/workloads/platform.h"

namespace weft {
namespace {

/// Written in 32 bits, and read for the softmax and for sampling.
constexpr double bytesPerSampledLogit = 12;

Seconds roundedKnee(Seconds computing, Seconds reading) {
  return Seconds(
      std::sqrt(computing.value() * computing.value() + reading.value() * reading.value()));
}

}  // namespace

StepCost::StepCost(const Deployment& plan, std::vector<AxisTimes> axes,
                   const EngineConstants& constants)
    : axes_(std::move(axes)), layers_(plan.model.layers) {
  const ModelShape& model = plan.model;
  const GpuEfficiency efficiency = efficiencyOf(plan.gpu.family);
  // A GPU without FP8 still stores the numbers in one byte.
  widePeak_ = plan.gpu.bf16Peak;
  peak_ = plan.precision == Precision::Fp8 ? std::max(plan.gpu.fp8Peak, widePeak_) : widePeak_;
  wideRate_ = widePeak_ * efficiency.matrix;
  matrixRate_ = peak_ * (efficiency.matrix * (peak_ > widePeak_ ? constants.matrixQuality : 1));
  attentionRate_ = widePeak_ * efficiency.attention;
  peakMemoryRate_ = plan.gpu.memoryRate;
  memoryRate_ = peakMemoryRate_ * constants.memoryEfficiency;
  // Every stage waits for the fullest.
  const double layers = 1.0 * plan.layersPerStage() * plan.pipeline;
  const double share = layers / model.layers / plan.tensor;
  overhead_ = microseconds(constants.layerMicroseconds) * (layers + model.expertLayers());

  const double head = 1.0 * model.hidden * model.vocabulary;
  perToken_ = Flops(2 * (model.activeMatrixParameters() - head) * share);
  perPair_ = Flops(4 * model.attentionWidth() * model.layers * share);
  perLogits_ = Flops(2 * head / plan.tensor);
  sharedWeights_ = Bytes(sharedLayerParameters(model) * plan.bytesPerNumber() * share);
  expertWeights_ = Bytes(model.expertParameters() * plan.bytesPerNumber() * share / plan.expert);
  headWeights_ = Bytes(2 * head / plan.tensor);
  cachePerToken_ = plan.cachePerToken() * plan.pipeline;
  // As in training, a feed-forward activation is touched a quarter as often as the residual stream.
  activationsPerToken_ = Bytes(
      constants.memoryPasses * layers *
      (model.hidden + model.activeFeedForward() * (model.isGated ? 1.5 : 1) / 4 / plan.tensor));
  logits_ = Bytes(bytesPerSampledLogit * model.vocabulary);
  if (model.expertLayers() > 0)
    missesAnExpert_ = std::pow(
        std::max(0.0, 1 - 1.0 * model.experts->active / model.experts->routed), plan.expert);
}

StepTime StepCost::of(const Batch& batch) const {
  const double tokens = batch.decodes + batch.prefillTokens;
  const double sampled = batch.decodes + batch.prefillsEnded;
  const Bytes weights =
      missesAnExpert_ == 1
          ? sharedWeights_
          : sharedWeights_ + expertWeights_ * (1 - std::pow(missesAnExpert_, tokens));
  const Bytes head = sampled > 0 ? headWeights_ : Bytes();
  const Bytes cache = cachePerToken_ * batch.context;
  const Bytes streamed = activationsPerToken_ * tokens + logits_ * sampled;
  StepTime time;
  for (const AxisTimes& axis : axes_) {
    if (axis.axis != ServingAxis::KvTransfer) time.onLinks += axis.at(tokens) * axis.perPass;
  }
  time.total = overhead_ + roundedKnee(perToken_ * tokens / matrixRate_, weights / memoryRate_) +
               roundedKnee(perLogits_ * sampled / wideRate_, head / memoryRate_) +
               std::max(perPair_ * batch.context / attentionRate_, cache / memoryRate_) +
               perPair_ * batch.prefillPairs / attentionRate_ + streamed / memoryRate_ +
               time.onLinks;
  time.atPeakCompute =
      perToken_ * tokens / peak_ +
      (perLogits_ * sampled + perPair_ * (batch.context + batch.prefillPairs)) / widePeak_;
  time.atPeakMemory = (weights + head + cache + streamed) / peakMemoryRate_;
  return time;
}

Seconds StepCost::kvTransfer(double tokens) const {
  return !axes_.empty() && axes_.back().axis == ServingAxis::KvTransfer ? axes_.back().at(tokens)
                                                                        : Seconds();
}

void StepCost::speedUpCompute(double factor) {
  for (FlopRate* rate : {&matrixRate_, &wideRate_, &attentionRate_}) *rate = *rate * factor;
}

void StepCost::speedUpLinks(double factor) {
  for (AxisTimes& axis : axes_) {
    for (Seconds& time : axis.times) time = time / factor;
  }
}

}  // namespace weft

#include "simengine/workloads/training/step_model.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace weft {
namespace {

/// What shows of traffic that runs beside `window` of compute.
Seconds exposedBeside(Seconds traffic, Seconds window) {
  return traffic - std::min(traffic, window) * (1 - overlapCost);
}

Seconds exposedGradients(const Job& job, const KernelTimes& kernels, const AxisTraffic& traffic,
                         const CollectiveTime& time, double windowShare) {
  const StackTraits stack = traitsOf(job.stack);
  const int microBatches = job.microBatches();
  const Seconds reduce = time.total();
  const Seconds gather = job.zero > 0 ? time.scaled(2 / stack.gradientBytes).total() : Seconds();
  // The last bucket has nothing left to hide behind.
  const auto beside = [&](Seconds bucket, Seconds window) {
    return bucket + exposedBeside(bucket * (traffic.buckets - 1),
                                  stack.overlapsTraffic ? window * windowShare : Seconds());
  };
  const Seconds forward = kernels.forward * job.layersPerStage();
  const Seconds backward = kernels.backward * job.layersPerStage();
  if (job.zero == 3)
    return (beside(gather, forward) + beside(gather + reduce, backward)) * microBatches;
  // With interleaving, one chunk's gradients are complete while the others still run.
  const double passes =
      1 + (std::min(job.pipeline, microBatches) - 1.0) * (job.chunks - 1) / job.chunks;
  return beside(gather, forward * passes) + (job.zero == 2 ? beside(reduce, backward) * microBatches
                                                           : beside(reduce, backward * passes));
}

}  // namespace

Seconds ComposedStep::total() const {
  Seconds sum = computing();
  for (const Seconds time : exposed.values) sum += time;
  return sum;
}

ComposedStep composeStep(const Job& job, const KernelTimes& kernels,
                         const ByAxis<AxisTraffic>& traffic, const ByAxis<CollectiveTime>& times) {
  const StackTraits stack = traitsOf(job.stack);
  const int microBatches = job.microBatches();
  const int layers = job.model.layers;
  const double fillLayers = 1.0 * (job.pipeline - 1) * job.layersPerChunk();
  // The last stage has the output layer, and so is given the fewest others.
  const int lastStageLayers = layers / job.pipeline;
  const Seconds pace = std::max(kernels.layer() * job.layersPerStage(),
                                kernels.layer() * lastStageLayers + kernels.head);
  const double meanPasses = 1.0 * job.batch / job.microBatch / job.data / job.pipeline;
  const Seconds busy = (kernels.layer() * layers + kernels.head) * meanPasses;
  ComposedStep step{
      .atPeak = kernels.atPeak,
      .recomputation = kernels.recomputed * (layers * meanPasses),
      .bubble = std::max(Seconds(), pace * microBatches + kernels.layer() * fillLayers - busy)};
  step.inefficiency = busy + kernels.optimiser - step.atPeak - step.recomputation;

  const double layersInTurn = 1.0 * microBatches * job.layersPerStage() + fillLayers;
  const auto inLayers = [&](ParallelAxis axis, Seconds window) {
    step.exposed[axis] =
        exposedBeside(times[axis].total() * traffic[axis].perLayer, window) * layersInTurn;
  };
  inLayers(ParallelAxis::Tensor,
           stack.overlapsTensor && job.isSequenceParallel ? kernels.matrices : Seconds());
  inLayers(ParallelAxis::Context, stack.overlapsTraffic ? kernels.attention : Seconds());
  inLayers(ParallelAxis::Expert, Seconds());

  const Seconds send = times[ParallelAxis::Pipeline].total();
  const Seconds steady = stack.overlapsTraffic
                             ? exposedBeside(send, kernels.layer() * job.layersPerChunk())
                             : send * 2;
  step.exposed[ParallelAxis::Pipeline] =
      send * (2 * (job.pipeline - 1)) + steady * traffic[ParallelAxis::Pipeline].timesPerStep;

  // Both kinds of gradient hide behind the same compute, so they share it.
  const auto volume = [&](ParallelAxis axis) {
    return times[axis].total() * traffic[axis].buckets;
  };
  for (const ParallelAxis axis : {ParallelAxis::Data, ParallelAxis::ExpertData}) {
    if (volume(axis) == Seconds()) continue;
    const double share =
        volume(axis) / (volume(ParallelAxis::Data) + volume(ParallelAxis::ExpertData));
    step.exposed[axis] = exposedGradients(job, kernels, traffic[axis], times[axis], share);
  }
  return step;
}

double slowestOf(int count, double quantile) {
  const double beyond = -std::expm1(std::log(quantile) / count);
  double low = -10;
  double high = 10;
  while (high - low > 1e-9) {
    const double middle = (low + high) / 2;
    (std::erfc(middle / std::numbers::sqrt2) / 2 > beyond ? low : high) = middle;
  }
  return high;
}

}  // namespace weft

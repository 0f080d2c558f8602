#include "simengine/training/training.h"

#include <algorithm>
#include <cmath>

#include "model/base/tr.h"
#include "simengine/collectives/phase.h"
#include "simengine/routing/placement.h"
#include "simengine/training/step_traffic.h"

namespace weft {
namespace {

/// Model FLOPs over peak while a GPU computes. Fitted to NVIDIA's DGX Cloud benchmark of
/// Llama 3.1 8B on 16 H100 (12.3 s a step), which exposes next to no traffic.
constexpr double kernelEfficiency = 0.56;
/// FP8 doubles the peak of the matrix multiplications alone; the same benchmarks' 70B step falls
/// from 14.66 s to 9.86 s.
constexpr double fp8Speedup = 1.49;

struct ExposedTraffic {
  Seconds tensor;
  Seconds pipeline;
  Seconds data;

  [[nodiscard]] Seconds total() const { return tensor + pipeline + data; }
};

class StepModel {
 public:
  StepModel(const Cluster& cluster, const Job& job, const Settings& settings,
            Seconds microBatchCompute)
      : job_(job),
        router_(cluster),
        traffic_(stepTraffic(job, placeRanks(cluster, job.gpus(), settings))),
        compute_(microBatchCompute) {}

  /// Every repeat of an axis's phase is the same, so each is solved once.
  ExposedTraffic run(const RoutingOptions& options, LinkLoads* loads, const CancelToken& cancel) {
    const auto timeOf = [&](const AxisTraffic& axis) {
      const PhaseResult phase = simulatePhase(router_, options, axis.collectives, cancel);
      if (loads != nullptr) loads->add(phase.loads, axis.timesPerStep);
      return phase.slowest();
    };
    const int microBatches = job_.microBatches();
    const Seconds tensor = timeOf(traffic_.tensor) * (traffic_.tensor.timesPerStep / microBatches);
    const Seconds send = timeOf(traffic_.pipeline);
    const Seconds gradients = timeOf(traffic_.data);
    const Seconds microBatch = compute_ + tensor;
    return {
        .tensor = tensor * (microBatches + job_.pipeline - 1),
        // Sends show while the pipeline fills and drains; in between, compute hides them.
        .pipeline = send * (2 * (job_.pipeline - 1)) +
                    std::max(Seconds(), send - microBatch) * microBatches,
        // One micro-batch hides gradients and weights, layer by layer, all but the last layer's.
        .data = std::max(gradients - microBatch, gradients / job_.layersPerStage())};
  }

 private:
  const Job& job_;
  Router router_;
  StepTraffic traffic_;
  Seconds compute_;
};

}  // namespace

QString stepPartTitle(StepPart part) {
  switch (part) {
    case StepPart::Compute:
      return Tr::tr("Compute");
    case StepPart::Bubble:
      return Tr::tr("Pipeline bubble");
    case StepPart::Tensor:
      return Tr::tr("Tensor parallel");
    case StepPart::Pipeline:
      return Tr::tr("Pipeline sends");
    case StepPart::Data:
      return Tr::tr("Data parallel");
    case StepPart::Oversubscription:
      return Tr::tr("Oversubscription");
    case StepPart::HashCollisions:
      return Tr::tr("Hash collisions");
  }
  return {};
}

Seconds TrainingResult::timeIn(StepPart part) const {
  return std::ranges::find(breakdown, part, &StepShare::part)->time;
}

double TrainingResult::waitingShare() const {
  return std::max(0.0, 1 - (timeIn(StepPart::Compute) + timeIn(StepPart::Bubble)) / step);
}

TrainingResult simulateTraining(const Cluster& cluster, const ModelShape& model,
                                const Settings& settings, const CancelToken& cancel) {
  const Server slowest = std::ranges::min(
      cluster.servers, {}, [](const Server& server) { return server.gpu->bf16Peak; });
  TrainingResult result{
      planJob(model, settings, cluster.gpuCount(), slowest.gpus.count, *slowest.gpu), *slowest.gpu};
  const Job& job = result.job;
  const bool usesFp8 = job.precision == Precision::Fp8 && result.gpu.fp8Peak > FlopRate();
  const FlopRate achieved = result.gpu.bf16Peak * kernelEfficiency * (usesFp8 ? fp8Speedup : 1);
  const Flops perSequence = job.model.trainingFlopsPerToken(job.sequence) * job.sequence;
  const Seconds microBatch =
      perSequence * (job.microBatch * job.stageFraction() / job.tensor) / achieved;

  // Causes are told apart by experiment: the step as it is, without hashing, and on ideal uplinks.
  StepModel step(cluster, job, settings, microBatch);
  RoutingOptions options = RoutingOptions::from(settings, cluster.transport);
  const ExposedTraffic actual = step.run(options, &result.loads, cancel);
  const bool hashes = std::exchange(options.balancing, Balancing::Spray) != Balancing::Spray;
  const Seconds sprayed = (hashes ? step.run(options, nullptr, cancel) : actual).total();
  options.hasIdealUplinks = true;
  ExposedTraffic ideal = step.run(options, nullptr, cancel);
  if (ideal.total() > actual.total()) ideal = actual;
  const Seconds unhashed = std::clamp(sprayed, ideal.total(), actual.total());

  result.breakdown = {{StepPart::Compute, microBatch * job.microBatches()},
                      {StepPart::Bubble, microBatch * (job.pipeline - 1)},
                      {StepPart::Tensor, ideal.tensor},
                      {StepPart::Pipeline, ideal.pipeline},
                      {StepPart::Data, ideal.data},
                      {StepPart::Oversubscription, unhashed - ideal.total()},
                      {StepPart::HashCollisions, actual.total() - unhashed}};
  for (const StepShare& share : result.breakdown) result.step += share.time;
  result.completion = result.step * std::ceil(job.tokens / job.batch / job.sequence);
  result.mfu = perSequence * job.batch /
               ((usesFp8 ? result.gpu.fp8Peak : result.gpu.bf16Peak) * job.gpus()) / result.step;
  return result;
}

}  // namespace weft

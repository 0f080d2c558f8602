#include "simengine/workloads/training/step_model.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "model/core/integers.h"
#include "simengine/collectives/experts.h"
#include "simengine/workloads/platform.h"
#include "simengine/workloads/training/kernels.h"

namespace weft {
namespace {

constexpr double bytesPerActivation = 2;
constexpr double bytesPerWeight = 2;
/// Megatron Core's buckets hold at least this many parameters for each rank.
constexpr double bucketParametersPerRank = 1e6;

using Tasks = std::vector<StepTask>;

StepTask computeTask(Seconds time) {
  return {.time = time};
}

StepTask blockTask(int block, double repeats, TaskKind kind = TaskKind::Block) {
  return {.kind = kind, .block = block, .repeats = repeats};
}

StepTask trafficTask(ParallelAxis axis, Op op, Bytes size, double repeats) {
  return {.kind = TaskKind::Collective, .axis = axis, .op = op, .size = size, .repeats = repeats};
}

/// Builds a block in which each part waits for all of the one before.
class BlockWriter {
 public:
  explicit BlockWriter(const ByAxis<AxisTraffic>& groups) : groups_(groups) {}

  BlockWriter& then(StepTask task) {
    if (isEmpty(task)) return *this;
    task.after = std::move(ends_);
    ends_ = {block_.add(std::move(task))};
    return *this;
  }

  BlockWriter& then(const Tasks& tasks) {
    for (const StepTask& task : tasks) then(task);
    return *this;
  }

  /// The collectives run one after the other: beside the work if `overlaps`, or else after it.
  BlockWriter& beside(const StepTask& work, const Tasks& traffic, bool overlaps) {
    if (!overlaps || isEmpty(work)) return then(work).then(traffic);
    StepTask parallel = work;
    parallel.after = ends_;
    then(traffic);
    ends_.push_back(block_.add(std::move(parallel)));
    return *this;
  }

  int addTo(StepSchedule& schedule, Seconds launches = {}) {
    block_.launches = launches;
    return schedule.add(std::move(block_));
  }

 private:
  [[nodiscard]] bool isEmpty(const StepTask& task) const {
    if (task.kind == TaskKind::Collective && groups_[task.axis].ranks < 2) return true;
    return task.repeats <= 0;
  }

  const ByAxis<AxisTraffic>& groups_;
  StepBlock block_;
  std::vector<int> ends_;
};

enum class Direction { Forward, Backward };

class StepWriter {
 public:
  StepWriter(const Job& job, const KernelTimes& kernels)
      : job_(job),
        kernels_(kernels),
        stack_(traitsOf(job)),
        expertShare_(job.expertShare()),
        activations_(bytesPerActivation * job.localTokens() * job.model.hidden),
        schedule_{.traffic = groupsOf(job),
                  .atPeak = kernels.atPeak,
                  .overlapCost = kernels.overlapCost} {
    addBuckets(ParallelAxis::Data, job.denseParametersPerGpu());
    addBuckets(ParallelAxis::ExpertData, job.expertParametersPerGpu());
    send_ = block().then(send(1)).addTo(schedule_);
  }

  StepSchedule write() {
    const int forward = schedule_.forwardPass = addPass(Direction::Forward, false);
    const int backward = schedule_.backwardPass = addPass(Direction::Backward, false);
    const bool hides = job_.overlapsExperts && job_.expert > 1;
    const int inTurn =
        block()
            .then(blockTask(hides ? addPass(Direction::Forward, true) : forward, 1))
            .then(blockTask(hides ? addPass(Direction::Backward, true) : backward, 1))
            .addTo(schedule_);

    // With interleaving, one chunk's gradients are complete while the others still run.
    const int microBatches = job_.microBatches();
    const double alone =
        job_.chunks + (std::min(job_.pipeline, microBatches) - 1.0) * (job_.chunks - 1);
    const double gathers = job_.zero == 1 || job_.zero == 2 ? 1 : 0;
    const double reductions = job_.zero < 2 ? 1 : 0;
    const double others = job_.pipeline - 1;
    const auto waitFor = [&](int pass) {
      return Tasks{blockTask(pass, others, TaskKind::Wait),
                   blockTask(send_, stack_.overlapsTraffic ? others : 0, TaskKind::Wait)};
    };
    block()
        .then(buckets(Part::Edge, gathers, 0))
        .then(waitFor(forward))
        .beside(blockTask(forward, alone), buckets(Part::Rest, gathers, 0), stack_.overlapsTraffic)
        .then(blockTask(inTurn, 1.0 * microBatches * job_.chunks - alone))
        .beside(blockTask(backward, alone), buckets(Part::Rest, 0, reductions),
                stack_.overlapsTraffic)
        .then(waitFor(backward))
        .then(buckets(Part::Edge, 0, reductions))
        .then(computeTask(kernels_.optimiser))
        .addTo(schedule_);
    deriveTraffic(schedule_);
    return std::move(schedule_);
  }

 private:
  /// The first bucket to be gathered and the last to be reduced have nothing to hide behind.
  enum class Part { Edge, Rest };
  struct Buckets {
    ParallelAxis axis;
    int count;
    double parameters;  ///< in each
  };

  [[nodiscard]] BlockWriter block() const { return BlockWriter(schedule_.traffic); }

  void addBuckets(ParallelAxis axis, double parameters) {
    const int ranks = schedule_.traffic[axis].ranks;
    if (parameters == 0 || ranks < 2) return;
    int count = stack_.overlapsTraffic ? job_.layersPerStage() : 1;
    if (job_.stack == SoftwareStack::Fsdp || job_.zero == 3)
      count = job_.layersPerStage();
    else
      count = static_cast<int>(
          std::clamp<double>(parameters / (bucketParametersPerRank * ranks), 1, count));
    buckets_.push_back({axis, count, parameters / count});
  }

  [[nodiscard]] Tasks buckets(Part part, double gathers, double reductions) const {
    Tasks tasks;
    for (const auto& [axis, count, parameters] : buckets_) {
      const int inPart = part == Part::Edge ? 1 : count - 1;
      if (gathers > 0)
        tasks.push_back(
            trafficTask(axis, Op::AllGather, Bytes(parameters * bytesPerWeight), gathers * inPart));
      if (reductions > 0)
        tasks.push_back(trafficTask(axis, job_.zero == 0 ? Op::AllReduce : Op::ReduceScatter,
                                    Bytes(parameters * stack_.gradientBytes), reductions * inPart));
    }
    return tasks;
  }

  /// One has a forward and a backward message in it, so a pass is half of one.
  [[nodiscard]] StepTask send(double repeats) const {
    return trafficTask(ParallelAxis::Pipeline, Op::SendRecv, activations_ / job_.tensor, repeats);
  }

  [[nodiscard]] Bytes routedBytes(Op op) const {
    if (expertShare_ == 0) return {};
    const bool isNarrow = bytesPerNumber(job_.precision) < 2;
    return tokenBytes(op, job_.dispatcher, job_.model.hidden, isNarrow) *
           (job_.localTokens() / job_.tensor * job_.model.experts->active *
            job_.busiestExpertLoad());
  }

  int addLayer(const LayerTimes& times, Direction direction, bool hidesExperts) {
    // Attention and a dense or shared MLP each gather and scatter once.
    const bool hasShared = expertShare_ > 0 && job_.model.experts->shared > 0;
    const double sharded = 2 - (hasShared ? 0 : expertShare_);
    const StepTask tensor =
        job_.isSequenceParallel
            ? trafficTask(ParallelAxis::Tensor, Op::AllGather, activations_, 2 * sharded)
            : trafficTask(ParallelAxis::Tensor, Op::AllReduce, activations_, sharded);
    const Bytes keys(job_.context < 2 ? 0
                                      : bytesPerActivation * job_.microBatch * job_.sequence *
                                            job_.model.keyValueWidth() / job_.tensor);
    const StepTask context = trafficTask(ParallelAxis::Context, Op::AllGather, keys,
                                         direction == Direction::Forward ? 1 : 2);
    const auto tokens = [&](Op op) {
      return trafficTask(ParallelAxis::Expert, op, routedBytes(op), expertShare_);
    };
    const StepTask amongSharers =
        trafficTask(ParallelAxis::ExpertTensor, Op::AllGather,
                    routedBytes(Op::Combine) * job_.expertTensor, expertShare_);

    BlockWriter layer = block();
    layer
        .beside(computeTask(times.matrices), {tensor},
                stack_.overlapsTensor && job_.isSequenceParallel)
        .beside(computeTask(times.attention), {context}, stack_.overlapsTraffic)
        .then(computeTask(times.elementwise + times.routing));
    if (expertShare_ == 0) return layer.addTo(schedule_);
    if (!hidesExperts) layer.then(tokens(Op::Dispatch));
    layer.then(amongSharers).then(computeTask(times.experts)).then(amongSharers);
    if (!hidesExperts) return layer.then(tokens(Op::Combine)).addTo(schedule_, times.launches);
    // The tokens are another micro-batch's, whose pass runs the other way: each has half of both.
    const int work = layer.addTo(schedule_);
    const Seconds both = kernels_.forward.onGpu() + kernels_.backward.onGpu();
    const double share =
        both > Seconds() && job_.recompute != Recompute::Full ? 2 * (times.onGpu() / both) : 1;
    Tasks moved{tokens(Op::Dispatch), tokens(Op::Combine)};
    for (StepTask& task : moved) task.repeats *= share;
    return block().beside(blockTask(work, 1), moved, true).addTo(schedule_, times.launches);
  }

  int addWholeLayer(Direction direction, bool hidesExperts) {
    if (direction == Direction::Forward) return addLayer(kernels_.forward, direction, hidesExperts);
    BlockWriter layer = block();
    if (job_.recompute == Recompute::Full)
      layer.then(blockTask(addLayer(kernels_.forward, Direction::Forward, hidesExperts), 1,
                           TaskKind::Recompute));
    else
      layer.then({.kind = TaskKind::Recompute, .time = kernels_.recomputed});
    return layer.then(blockTask(addLayer(kernels_.backward, direction, hidesExperts), 1))
        .addTo(schedule_);
  }

  /// The last stage has the output layer, and the layers that the full stages leave over.
  int addChunk(Direction direction, bool hidesExperts) {
    const int layer = addWholeLayer(direction, hidesExperts);
    const int fullest = job_.layersPerStage();
    const double mean = 1.0 * job_.allLayers() / job_.pipeline;
    const int onLast = std::max(0, job_.allLayers() - (job_.pipeline - 1) * fullest);
    const Seconds ofLayer =
        kernels_.layer() +
        (job_.recompute == Recompute::Full ? kernels_.forward.onGpu() : Seconds());
    const Seconds ownHead = kernels_.head / job_.pipeline;
    const Seconds forHead =
        std::max(Seconds(), kernels_.head - ofLayer * (fullest - onLast)) - ownHead;
    const double forLayers = fullest - mean + (forHead < Seconds() ? forHead / ofLayer : 0);
    const double ofHead = (direction == Direction::Forward ? 1.0 : 2.0) / 3 / job_.chunks;
    return block()
        .then(blockTask(layer, mean / job_.chunks))
        .then(computeTask(ownHead * ofHead))
        .then(blockTask(layer, forLayers / job_.chunks, TaskKind::Wait))
        .then({.kind = TaskKind::Wait, .time = std::max(Seconds(), forHead) * ofHead})
        .addTo(schedule_);
  }

  int addPass(Direction direction, bool hidesExperts) {
    const int chunk = addChunk(direction, hidesExperts);
    const int microBatches = job_.microBatches();
    const double rounds = 1.0 * ceilDiv(microBatches, job_.pipeline) / microBatches / job_.chunks;
    const double gathers = job_.zero == 3 ? rounds : 0;
    const double reductions = job_.zero >= 2 && direction == Direction::Backward ? rounds : 0;
    Tasks traffic = buckets(Part::Rest, gathers, reductions);
    traffic.push_back(send(0.5));
    return block()
        .then(buckets(Part::Edge, gathers, 0))
        .beside(blockTask(chunk, 1), traffic, stack_.overlapsTraffic)
        .then(blockTask(send_, stack_.overlapsTraffic ? 0 : 0.5, TaskKind::Wait))
        .then(buckets(Part::Edge, 0, reductions))
        .addTo(schedule_);
  }

  const Job& job_;
  const KernelTimes& kernels_;
  StackTraits stack_;
  double expertShare_;
  Bytes activations_;
  StepSchedule schedule_;
  std::vector<Buckets> buckets_;
  int send_ = 0;
};

}  // namespace

StepSchedule scheduleOf(const Job& job, const GpuSpec& gpu) {
  return job.given ? *job.given : scheduleOf(job, kernelTimes(job, gpu));
}

StepSchedule scheduleOf(const Job& job, const KernelTimes& kernels) {
  return StepWriter(job, kernels).write();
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

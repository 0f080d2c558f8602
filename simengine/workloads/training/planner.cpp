#include "simengine/workloads/training/planner.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/checks/simulation/training.h"
#include "model/core/integers.h"
#include "simengine/collectives/constants.h"
#include "simengine/workloads/training/step_model.h"

namespace weft {
namespace {

constexpr int usualBatch = 512;
constexpr int widestTensor = 8;
constexpr int deepestPipeline = 64;
constexpr int widestExpert = 256;
constexpr int largestMicroBatch = 8;
constexpr int mostChunks = 8;
/// Context parallelism is chosen only while each rank keeps this many tokens of a sequence.
constexpr int shortestContextShare = 8192;
/// A later, more intricate layout must be this much faster to be preferred.
constexpr double worthwhileGain = 0.995;
/// How far the estimate may lie above the whole memory of a GPU on which the job does run.
constexpr double memoryUncertainty = 0.071;

/// On a fabric that never gets in the way.
CollectiveTime estimateCollective(const AxisTraffic& traffic, const Platform& platform) {
  if (traffic.ranks < 2) return {};
  const int local = std::clamp(platform.domainGpus / traffic.stride, 1, traffic.ranks);
  const ccl::ProtocolTraits protocol = ccl::traitsOf(Protocol::Ll128);
  const Bytes sent = traffic.size * busFactor(traffic.op, traffic.ranks);
  const int steps =
      traffic.op == Op::SendRecv ? 1 : (traffic.op == Op::AllReduce ? 2 : 1) * (traffic.ranks - 1);
  CollectiveTime time{.transfer = sent / platform.scaleUpRate, .delay = {protocol.launch}};
  if (local == traffic.ranks) {
    time.delay.fixed += protocol.ringLocalHop * steps;
  } else if (traffic.op == Op::AllToAll || traffic.op == Op::SendRecv) {
    const double remote = traffic.op == Op::SendRecv ? 1 : 1 - 1.0 * local / traffic.ranks;
    time.transfer = traffic.size * remote / platform.networkRate;
    time.delay.fixed += ccl::proxyStart + ccl::perPeer * steps;
  } else {
    time.transfer = std::max(time.transfer, sent / (platform.networkRate * local));
    time.delay = {protocol.launch, protocol.ringStep * steps, protocol.ringSharpness};
  }
  return time.scaled(1);
}

class Planner {
 public:
  Planner(Job job, const Settings& settings, const Platform& platform)
      : job_(std::move(job)), settings_(settings), platform_(platform) {}

  Job plan() {
    const std::optional<int> zero = settings_.find(setting::zeroStage);
    const std::optional<Recompute> recompute = settings_.find(setting::recompute);
    const StackTraits stack = traitsOf(job_.stack);
    job_.zero = zero.value_or(stack.usualZero);
    job_.recompute =
        recompute.value_or(stack.hasFusedAttention ? Recompute::None : Recompute::Selective);
    const int usualZero = job_.zero;
    tryLayouts();
    // A layout that was given in full is likely to run, unless it misses by more than the estimate
    // can.
    const bool isGiven = settings_.isSet(setting::tensorParallel) &&
                         settings_.isSet(setting::pipelineParallel) &&
                         settings_.isSet(setting::microBatch);
    if (best_ && isGiven && best_->memoryPerGpu() < platform_.gpu.memory * (1 + memoryUncertainty))
      return *best_;
    // Saving memory costs time, so it is tried only if nothing fits or GPUs would stand idle.
    if (!best_ || !bestFits_ || best_->gpus() < platform_.gpus * 0.9) {
      job_.zero = zero.value_or(3);
      if (job_.zero != usualZero) tryLayouts();
      if (!recompute) {
        job_.recompute = Recompute::Full;
        tryLayouts();
        if (std::exchange(job_.zero, usualZero) != usualZero) tryLayouts();
      }
    }
    if (!best_)
      refuse(refusal::noJobLayout, {Value::count(platform_.gpus), Value::count(job_.batch)});
    return *best_;
  }

 private:
  template <class IsAllowed>
  std::vector<int> choices(const Setting<int>& setting, int most, IsAllowed isAllowed) const {
    if (const auto given = settings_.find(setting)) return {*given};
    std::vector<int> values{1};
    for (int value = 2; value <= most; ++value) {
      if (isAllowed(value)) values.push_back(value);
    }
    return values;
  }

  void tryLayouts() {
    const ModelShape& model = job_.model;
    const bool splitsModel = job_.stack != SoftwareStack::Fsdp;
    const auto isPowerOfTwo = [](int value) { return (value & (value - 1)) == 0; };
    const auto tensors = choices(
        setting::tensorParallel, splitsModel ? widestTensor : 1,
        [&](int width) { return platform_.domainGpus % width == 0 && model.heads % width == 0; });
    const auto contexts =
        choices(setting::contextParallel, job_.sequence / shortestContextShare, isPowerOfTwo);
    const auto pipelines = choices(
        setting::pipelineParallel, splitsModel ? std::min(deepestPipeline, model.layers) : 1,
        [&](int depth) { return isPowerOfTwo(depth) || platform_.gpus % depth == 0; });
    const auto experts =
        model.expertLayers() == 0
            ? std::vector{1}
            : choices(setting::expertParallel, std::min(model.experts->routed, widestExpert),
                      [&](int width) { return model.experts->routed % width == 0; });
    microBatches_ = choices(setting::microBatch, largestMicroBatch, isPowerOfTwo);
    chunks_ = choices(setting::pipelineChunks, mostChunks, [](int /*count*/) { return true; });
    const std::optional<bool> sequenceParallel = settings_.find(setting::sequenceParallel);
    for (const int pipeline : pipelines) {
      for (const int tensor : tensors) {
        for (const int context : contexts) {
          for (const int expert : experts) {
            std::tie(job_.pipeline, job_.tensor, job_.context, job_.expert) =
                std::tie(pipeline, tensor, context, expert);
            job_.isSequenceParallel =
                tensor > 1 && sequenceParallel.value_or(job_.stack != SoftwareStack::Megatron);
            tryBatching();
          }
        }
      }
    }
  }

  void tryBatching() {
    const int unit = job_.expert / std::gcd(job_.expert, job_.context);
    for (const int microBatch : microBatches_) {
      job_.microBatch = std::min(microBatch, job_.batch);
      job_.data = std::min(platform_.gpus / job_.tensor / job_.context / job_.pipeline,
                           ceilDiv(job_.batch, job_.microBatch)) /
                  unit * unit;
      if (job_.data == 0) return;
      for (const int chunks : chunks_) {
        job_.chunks = job_.pipeline > 1 ? chunks : 1;
        const bool isChosen = chunks_.size() > 1 && chunks > 1;
        if (job_.chunks > job_.layersPerStage() ||
            (isChosen && (job_.pipeline == 1 || job_.microBatches() < job_.pipeline)))
          break;
        // Chunks should come out nearly equal.
        if (!isChosen || job_.layersPerChunk() * chunks - job_.layersPerStage() < 2) consider();
      }
    }
  }

  void consider() {
    const bool fits = job_.fitsIn(platform_.gpu);
    if (!fits && bestFits_) return;
    double score = job_.memoryPerGpu().value();
    if (fits) {
      const ByAxis<AxisTraffic> traffic = stepTraffic(job_);
      ByAxis<CollectiveTime> times;
      for (const ParallelAxis axis : allAxes)
        times[axis] = estimateCollective(traffic[axis], platform_);
      score = composeStep(job_, kernelTimes(job_, platform_.gpu), traffic, times).total().value();
    }
    if (best_ && fits == bestFits_ && score >= bestScore_ * worthwhileGain) return;
    best_ = job_;
    bestFits_ = fits;
    bestScore_ = score;
  }

  Job job_;
  const Settings& settings_;
  const Platform& platform_;
  std::vector<int> microBatches_;
  std::vector<int> chunks_;
  std::optional<Job> best_;
  bool bestFits_ = false;
  double bestScore_ = 0;
};

void requirePossible(const ModelShape& model, const Settings& settings, int gpus) {
  const auto given = [&](const Setting<int>& setting) {
    return qint64{settings.find(setting).value_or(1)};
  };
  const qint64 pipeline = given(setting::pipelineParallel);
  const qint64 needed = given(setting::tensorParallel) * given(setting::contextParallel) * pipeline;
  if (needed > gpus) refuse(refusal::jobLayoutTooWide, {Value::count(needed), Value::count(gpus)});
  if (pipeline > model.layers)
    refuse(refusal::moreStagesThanLayers, {Value::count(pipeline), Value::count(model.layers)});
  if (const qint64 tensor = given(setting::tensorParallel); tensor > model.heads)
    refuse(refusal::moreShardsThanHeads, {Value::count(tensor), Value::count(model.heads)});
  if (const qint64 expert = given(setting::expertParallel);
      model.expertLayers() > 0 && model.experts->routed % expert != 0)
    refuse(refusal::expertsDoNotDivide,
           {Value::count(expert), Value::count(model.experts->routed)});
}

}  // namespace

Job planJob(const ModelShape& model, const Settings& settings, const Platform& platform) {
  Job job{.model = withOverrides(model, settings),
          .precision = settings.get(setting::precision),
          .stack = settings.get(setting::stack),
          .tokens = static_cast<double>(settings.get(setting::tokens)),
          .sequence = settings.get(setting::sequence),
          .batch = settings.find(setting::batch).value_or(std::max(usualBatch, platform.gpus / 2)),
          .outerAxis = settings.get(setting::outerAxis)};
  requirePossible(job.model, settings, platform.gpus);
  return Planner(std::move(job), settings, platform).plan();
}

}  // namespace weft

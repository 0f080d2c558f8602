#include "simengine/workloads/training/planner.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "model/core/integers.h"
#include "simengine/collectives/experts.h"
#include "simengine/workloads/training/kernels.h"
#include "simengine/workloads/training/step_estimate.h"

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
/// The estimate leaves contention out, so experts leave a rack only if it promises this gain.
constexpr double gainToLeaveRack = 1.1;
/// Below this share of the GPUs in use, it tries harder.
constexpr double wellUsed = 0.85;
/// How far the estimate may lie above the whole memory of a GPU on which the job does run.
constexpr double memoryUncertainty = 0.07;
/// The host's memory and link are not counted, so no more of the activations than this go there.
constexpr double mostOffloaded = 0.9;

bool isPowerOfTwo(int value) {
  return std::has_single_bit(static_cast<unsigned>(value));
}

/// Lower is better, in this order.
struct Ranking {
  bool crossesRails = false;  ///< that are not joined
  bool overflows = false;
  double cost = 0;  ///< the step; or the memory, if it overflows

  auto operator<=>(const Ranking&) const = default;
};

class Planner {
 public:
  Planner(Job job, const Settings& settings, const Platform& platform)
      : job_(std::move(job)),
        settings_(settings),
        platform_(platform),
        partial_(settings.find(setting::partialRecompute)),
        overlap_(settings.find(setting::expertOverlap)),
        microBatches_(choices(setting::microBatch, largestMicroBatch, isPowerOfTwo)),
        chunks_(choices(setting::pipelineChunks, mostChunks, [](int /*count*/) { return true; })) {}

  Job plan() {
    const std::optional<int> zero = settings_.find(setting::zeroStage);
    const std::optional<Recompute> recompute = settings_.find(setting::recompute);
    const StackTraits stack = traitsOf(job_);
    const int usualZero = job_.zero = zero.value_or(stack.usualZero);
    job_.recompute =
        recompute.value_or(stack.hasFusedAttention ? Recompute::None : Recompute::Selective);
    tryLayouts(job_.stack != SoftwareStack::Fsdp);
    // A layout that was given in full is likely to run, unless it misses by more than the estimate
    // can.
    const bool isGiven = settings_.isSet(setting::tensorParallel) &&
                         settings_.isSet(setting::pipelineParallel) &&
                         settings_.isSet(setting::microBatch);
    if (best_ && isGiven && best_->memoryPerGpu() < platform_.gpu.memory * (1 + memoryUncertainty))
      return *best_;
    // Saving memory costs time, so it is tried only if nothing fits or GPUs would stand idle.
    if (job_.stack == SoftwareStack::Fsdp && !isSatisfied()) tryLayouts(true);
    if (!isSatisfied()) {
      job_.zero = zero.value_or(3);
      if (job_.zero != usualZero) tryLayouts(true);
      if (!recompute) {
        job_.recompute = Recompute::Full;
        tryLayouts(true);
        if (std::exchange(job_.zero, usualZero) != usualZero) tryLayouts(true);
      }
    }
    if (!best_)
      refuse(refusal::noJobLayout, {Value::count(platform_.gpus), Value::count(job_.batch)});
    if (ranking_.overflows && !settings_.isSet(setting::offload) &&
        hasCoherentHost(platform_.gpu)) {
      job_ = *best_;
      job_.offload = Offload::Activations;
      consider();
    }
    return *best_;
  }

 private:
  template <class IsAllowed>
  [[nodiscard]] std::vector<int> choices(const Setting<int>& setting, int most,
                                         IsAllowed isAllowed) const {
    if (const auto given = settings_.find(setting)) return {*given};
    std::vector<int> values{1};
    for (int value = 2; value <= most; ++value) {
      if (isAllowed(value)) values.push_back(value);
    }
    return values;
  }

  [[nodiscard]] bool hasSoundLayout() const {
    return best_ && !ranking_.overflows && !ranking_.crossesRails;
  }
  [[nodiscard]] bool isSatisfied() const {
    return hasSoundLayout() && best_->gpus() >= platform_.gpus * wellUsed;
  }

  /// The choices do not depend on the number of GPUs, so that fewer never give a faster plan.
  void tryLayouts(bool splitsModel) {
    const ModelShape& model = job_.model;
    const bool hasExperts = model.expertLayers() > 0;
    const auto tensors =
        choices(setting::tensorParallel,
                splitsModel ? std::min(widestTensor, platform_.domainGpus) : 1, [&](int width) {
                  return (isPowerOfTwo(width) || platform_.domainGpus < widestTensor) &&
                         model.heads % width == 0;
                });
    const auto contexts =
        choices(setting::contextParallel, job_.sequence / shortestContextShare, isPowerOfTwo);
    const auto pipelines =
        choices(setting::pipelineParallel,
                splitsModel ? std::min(deepestPipeline, model.layers) : 1, [&](int depth) {
                  return isPowerOfTwo(depth) || model.layers % depth == 0 ||
                         (depth % 3 == 0 && isPowerOfTwo(depth / 3));
                });
    const auto experts =
        !hasExperts
            ? std::vector{1}
            : choices(setting::expertParallel, std::min(model.experts->routed, widestExpert),
                      [&](int width) { return model.experts->routed % width == 0; });
    const std::optional<bool> sequenceParallel = settings_.find(setting::sequenceParallel);
    const std::optional<int> expertTensor = settings_.find(setting::expertTensorParallel);
    for (const int pipeline : pipelines) {
      for (const int tensor : tensors) {
        for (const int context : contexts) {
          for (const int expert : experts) {
            std::tie(job_.pipeline, job_.tensor, job_.context, job_.expert) =
                std::tie(pipeline, tensor, context, expert);
            job_.expertTensor = hasExperts ? expertTensor.value_or(tensor) : 1;
            job_.isSequenceParallel =
                tensor > 1 && sequenceParallel.value_or(job_.stack != SoftwareStack::Megatron);
            tryPlacements();
          }
        }
      }
    }
  }

  /// The groups that talk in every layer stay inside scale-up domains, if that is worth the spares.
  void tryPlacements() {
    const int inner = job_.tensor * job_.context;
    int tried = 0;
    for (const int group : {std::lcm(inner, job_.expertGroup()), inner, job_.tensor, 1}) {
      const int gpus = platform_.gpusInGroupsOf(group);
      if (gpus <= tried) continue;
      tried = gpus;
      job_.domainGroup = group;
      for (const int microBatch : microBatches_) tryBatching(gpus, microBatch);
    }
  }

  void tryBatching(int gpus, int microBatch) {
    const int inner = job_.tensor * job_.context;
    const int unit = job_.expertGroup() / std::gcd(job_.expertGroup(), inner);
    job_.microBatch = std::min(microBatch, job_.batch);
    job_.data =
        std::min(gpus / inner / job_.pipeline, ceilDiv(job_.batch, job_.microBatch)) / unit * unit;
    if (job_.data == 0) return;
    tryChunks();
    if (!crossesRails(job_, platform_)) return;
    const int wholeServers =
        std::lcm(unit, railPeriod(platform_) / std::gcd(railPeriod(platform_), inner));
    job_.data = job_.data / wholeServers * wholeServers;
    if (job_.data > 0) tryChunks();
  }

  void tryChunks() {
    job_.isPartlyRecomputed = false;
    job_.offloadedShare = 0;
    const double passes = 1.0 * job_.microBatches() * job_.layersPerStage();
    if (hasSoundLayout() &&
        (kernelTimes(job_, platform_.gpu).layer() * passes).value() >= ranking_.cost)
      return;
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

  /// By the cheap means that are allowed.
  bool makeFit() {
    const bool canRecompute = job_.recompute != Recompute::Full;
    job_.offloadedShare = 0;
    job_.isPartlyRecomputed = canRecompute && partial_.value_or(false);
    if (job_.fitsIn(platform_.gpu)) return true;
    if (job_.offload != Offload::Activations) {
      job_.isPartlyRecomputed = canRecompute && partial_.value_or(traitsOf(job_).hasFusedAttention);
      return job_.fitsIn(platform_.gpu);
    }
    constexpr int shares = 18;
    for (int i = 1; i <= shares && !job_.fitsIn(platform_.gpu); ++i)
      job_.offloadedShare = mostOffloaded * i / shares;
    return job_.fitsIn(platform_.gpu);
  }

  void consider() {
    Ranking ranking{.crossesRails = crossesRails(job_, platform_), .overflows = !makeFit()};
    if (best_ && ranking_ < ranking) return;
    // Megatron Core hides DeepEP's traffic in an interleaved pipeline.
    job_.overlapsExperts =
        job_.expert > 1 &&
        overlap_.value_or(traitsOf(job_).overlapsTensor &&
                          job_.dispatcher != Dispatcher::AllToAll && job_.chunks > 1 &&
                          job_.expertGroup() > platform_.domainGpus);
    const bool leavesRack =
        platform_.gpu.rackScaleGpus > 0 && job_.expertGroup() > platform_.domainGpus;
    const double cost = ranking.overflows ? job_.memoryPerGpu().value()
                                          : estimateStep(job_, platform_).value() *
                                                (leavesRack ? gainToLeaveRack : 1);
    ranking.cost = cost / worthwhileGain;
    if (best_ && ranking >= ranking_) return;
    best_ = job_;
    ranking_ = ranking;
    ranking_.cost = cost;
  }

  Job job_;
  const Settings& settings_;
  const Platform& platform_;
  std::optional<bool> partial_;
  std::optional<bool> overlap_;
  std::vector<int> microBatches_;
  std::vector<int> chunks_;
  std::optional<Job> best_;
  Ranking ranking_;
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
  if (model.expertLayers() == 0) return;
  const qint64 expert = given(setting::expertParallel);
  if (model.experts->routed % expert != 0)
    refuse(refusal::expertsDoNotDivide,
           {Value::count(expert), Value::count(model.experts->routed)});
  const qint64 sharers =
      given(settings.isSet(setting::expertTensorParallel) ? setting::expertTensorParallel
                                                          : setting::tensorParallel);
  if (const qint64 copy = sharers * expert * pipeline; copy > gpus)
    refuse(refusal::expertLayoutTooWide, {Value::count(copy), Value::count(gpus)});
}

}  // namespace

Job planJob(const ModelShape& model, const Settings& settings, const Platform& platform) {
  Job job{.model = withOverrides(model, settings),
          .precision = settings.get(setting::precision),
          .stack = settings.get(setting::stack),
          .tokens = static_cast<double>(settings.get(setting::tokens)),
          .sequence = settings.find(setting::sequence).value_or(model.trainingSequence),
          .outerAxis = settings.get(setting::outerAxis),
          .expertImbalance = settings.get(setting::expertImbalance),
          .predictionLayers = settings.get(setting::predictionLayers),
          .offload = settings.find(setting::offload).value_or(Offload::None)};
  const int ownBatch =
      std::min(model.batchTokens / job.sequence, static_cast<int>(setting::batch.most));
  // FSDP alone gives each GPU sequences of its own.
  const int leastBatch = platform.gpus / (job.stack == SoftwareStack::Fsdp ? 1 : 2);
  job.batch = settings.find(setting::batch).value_or(std::max({usualBatch, leastBatch, ownBatch}));
  if (job.model.experts)
    job.dispatcher = expertRoutingOf(*job.model.experts, platform.gpu, settings).dispatcher;
  requirePossible(job.model, settings, platform.gpus);
  return Planner(std::move(job), settings, platform).plan();
}

}  // namespace weft

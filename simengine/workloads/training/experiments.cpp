#include "simengine/workloads/training/experiments.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "model/core/integers.h"
#include "simengine/flow/parallel.h"
#include "simengine/transport/storage_path.h"
#include "simengine/workloads/training/step_simulator.h"

namespace weft {
namespace {

/// Weights, their FP32 copy and Adam's two moments.
constexpr double checkpointBytesPerParameter = 14;
/// BLOOM-176B wrote 2.3 TB from 384 GPUs in 40 s (Bekman, Machine Learning Engineering).
constexpr ByteRate usualStorageRatePerGpu = gigabytesPerSecond(0.15);
// Assumptions: a GPU's copy to pinned host memory, and all ranks agreeing on a checkpoint.
constexpr ByteRate hostCopyRate = gigabytesPerSecond(10);
constexpr Seconds checkpointBarrier(2);

/// What a step is exposed to, beyond the fabric's links and its load balancing.
struct Exposure {
  bool transport = true;  ///< its pauses and loss
  bool otherJobs = false;
  bool datasetReads = false;
  bool slowLink = false;
  bool checkpointWrites = false;
};

namespace exposure {
constexpr Exposure idealTransport{.transport = false};
constexpr Exposure alone;
constexpr Exposure otherJobs{.otherJobs = true};
constexpr Exposure datasetReads{.otherJobs = true, .datasetReads = true};
constexpr Exposure usual{.otherJobs = true, .datasetReads = true, .slowLink = true};
constexpr Exposure checkpoint{
    .otherJobs = true, .datasetReads = true, .slowLink = true, .checkpointWrites = true};
}  // namespace exposure

class Experiments {
 public:
  Experiments(const Cluster& cluster, const Settings& settings, const std::vector<Tenant>& tenants,
              const Neighbour& neighbour, const CancelToken& cancel)
      : cluster_(cluster),
        settings_(settings),
        tenants_(tenants),
        neighbour_(neighbour),
        job_(*tenants_.front().job),
        storageRate_(
            settings.find(setting::storageRate).value_or(usualStorageRatePerGpu * job_.gpus())),
        storagePath_(storagePathOf(settings)),
        seed_(settings.get(setting::seed)),
        stepBytes_(settings.get(setting::tokenBytes) * job_.batch * job_.sequence) {
    for (const Tenant& tenant : tenants_) {
      std::optional<StepSimulator>& simulator = simulators_.emplace_back();
      if (tenant.job) simulator.emplace(cluster, tenant, cancel);
    }
    if (cluster.congestion) {
      withIdealTransport_ = cluster;
      withIdealTransport_->congestion = {};
    }
    const IndexRange nics = cluster.nicsOf(tenants_.front().gpus.front());
    if (const double speed = settings.get(setting::slowLink);
        speed < 1 && nics.count > 0 && !cluster.nics[nics.first].links.empty()) {
      const int link = cluster.nics[nics.first].links.front().outwards;
      withSlowLink_ = cluster;
      for (const int direction : {link, reversed(link)})
        withSlowLink_->capacities[direction] *= speed;
    }
  }

  TrainingResult run() {
    const RoutingOptions given = RoutingOptions::from(settings_, cluster_.transport);
    RoutingOptions ideal = given.sprayed();
    ideal.hasIdealUplinks = true;
    const int seeds = given.isRandom() ? settings_.get(setting::hashSeeds) : 1;
    // Keeping every seed's loads saves running the median again, where memory allows.
    const bool keepsAll = 1.0 * seeds * cluster_.directedLinks() < 1e7;
    std::vector<Outcome> outcomes(seeds + 2);
    forEachInParallel(countOf(outcomes), [&](int i) {
      if (i < seeds) outcomes[i] = runStep(given.forRun(i), exposure::usual, keepsAll);
      if (i == seeds) outcomes[i] = runStep(ideal, exposure::idealTransport);
      if (i > seeds) outcomes[i] = runStep(given.sprayed(), exposure::idealTransport);
    });
    std::vector<Seconds> steps(seeds);
    for (int i = 0; i < seeds; ++i) steps[i] = withStragglers(outcomes[i].step, 0.5);

    TrainingResult result{
        .job = job_, .gpu = tenants_.front().platform.gpu, .stepRange = SeedRange::of(steps)};
    result.step = result.stepRange.median;
    result.routing = given.forRun(result.stepRange.medianRun);
    const Outcome actual = keepsAll ? std::move(outcomes[result.stepRange.medianRun])
                                    : runStep(result.routing, exposure::usual, true);
    result.slowStep = withStragglers(actual.step, 0.95);
    result.gradientWait =
        actual.step.exposed[ParallelAxis::Data] + actual.step.exposed[ParallelAxis::ExpertData];
    result.kernels = own().kernels();
    result.mfu = result.kernels.atPeak / result.step;
    result.tenants = tenants_;
    result.localities = localities(cluster_);
    addBreakdown(result, actual.step, outcomes[seeds].step, outcomes[seeds + 1].step);
    addLoads(result, actual, outcomes[seeds]);
    addOtherJobs(result);
    addWholeRun(result, actual.step);
    return result;
  }

 private:
  using Outcome = StepSimulator::Outcome;

  [[nodiscard]] const StepSimulator& own() const { return *simulators_.front(); }

  [[nodiscard]] Streams streamsBeside(int tenant, Router& router,
                                      const RoutingOptions& options) const {
    Streams all = neighbour_ ? neighbour_(router, options) : Streams();
    for (int i = 0; i < countOf(tenants_); ++i) {
      if (i == tenant) continue;
      append(all, simulators_[i]
                      ? simulators_[i]->run(router, options, {}, {.streams = true}).streams
                      : busyStreams(router, options, tenants_[i].gpus, seed_));
    }
    return all;
  }

  [[nodiscard]] const Cluster& clusterUnder(Exposure to) const {
    if (!to.transport && withIdealTransport_) return *withIdealTransport_;
    return to.slowLink && withSlowLink_ ? *withSlowLink_ : cluster_;
  }

  [[nodiscard]] Outcome runStep(const RoutingOptions& options, Exposure to,
                                bool wantsLoads = false) const {
    Router router(clusterUnder(to));
    Streams beside = to.otherJobs ? streamsBeside(0, router, options) : Streams();
    const auto addStorage = [&](ByteRate rate, bool isWrite) {
      if (storagePath_ != StoragePath::Shared || rate == ByteRate()) return;
      append(beside, storageStreams(router, options, tenants_.front().gpus, rate, isWrite));
    };
    if (to.datasetReads)
      addStorage(std::min(readRate(), stepBytes_ / own().compose({}).total()), false);
    if (to.checkpointWrites) addStorage(storageRate_, true);
    return own().run(router, options, beside, {.loads = wantsLoads});
  }

  /// On the compute network, each server reads through its first NIC.
  [[nodiscard]] ByteRate readRate() const {
    const int gpu = tenants_.front().gpus.front();
    const IndexRange nics = cluster_.nicsOf(gpu);
    if (storagePath_ == StoragePath::Separate || nics.count == 0) return storageRate_;
    return std::min(storageRate_, toByteRate(cluster_.nics[nics.first].rate) *
                                      ceilDiv(job_.gpus(), cluster_.serverOf(gpu).gpus.count));
  }

  /// The loader reads ahead, so it shows only if it cannot keep up.
  [[nodiscard]] Seconds withLoader(Seconds step) const {
    return std::max(step, stepBytes_ / readRate());
  }

  [[nodiscard]] Seconds withStragglers(const ComposedStep& step, double quantile) const {
    const double jitter = settings_.get(setting::jitter);
    const double slowest =
        std::max(1 + jitter * slowestOf(job_.gpus(), quantile),
                 (1 + jitter * slowestOf(1, quantile)) / settings_.get(setting::slowGpu));
    return withLoader(step.total() + step.computing() * std::max(0.0, slowest - 1));
  }

  void addBreakdown(TrainingResult& result, const ComposedStep& actual, ComposedStep ideal,
                    const ComposedStep& sprayed) const {
    if (ideal.total() > actual.total()) ideal = actual;
    result.breakdown = {{StepPart::Compute, ideal.atPeak},
                        {StepPart::Kernels, ideal.inefficiency},
                        {StepPart::Recomputation, ideal.recomputation},
                        {StepPart::Bubble, ideal.bubble},
                        {StepPart::Tensor, ideal.exposed[ParallelAxis::Tensor]},
                        {StepPart::Context, ideal.exposed[ParallelAxis::Context]},
                        {StepPart::Expert, ideal.exposed[ParallelAxis::Expert]},
                        {StepPart::Pipeline, ideal.exposed[ParallelAxis::Pipeline]},
                        {StepPart::Data, ideal.exposed[ParallelAxis::Data] +
                                             ideal.exposed[ParallelAxis::ExpertData]}};
    const auto totalWith = [&](Exposure to) { return runStep(result.routing, to).step.total(); };
    const Seconds withReads = withSlowLink_ ? totalWith(exposure::datasetReads) : actual.total();
    const Seconds withOthers =
        storagePath_ == StoragePath::Shared ? totalWith(exposure::otherJobs) : withReads;
    const Seconds alone =
        tenants_.size() > 1 || neighbour_ ? totalWith(exposure::alone) : withOthers;
    const Seconds hashed = withIdealTransport_ ? totalWith(exposure::idealTransport) : alone;
    result.tenants.front().slowdown = std::max(0.0, withOthers / alone - 1);
    Seconds sum = ideal.total();
    for (const auto& [part, total] :
         {StepShare{StepPart::Oversubscription, std::min(sprayed.total(), hashed)},
          {StepPart::HashCollisions, hashed},
          {StepPart::PausesAndLoss, alone},
          {StepPart::OtherJobs, withOthers},
          {StepPart::Storage, withLoader(withReads)},
          {StepPart::Stragglers, result.step}}) {
      const Seconds next = std::min(std::max(total, sum), result.step);
      result.breakdown.push_back({part, std::max(Seconds(), next - std::exchange(sum, next))});
    }
  }

  void addLoads(TrainingResult& result, const Outcome& actual, const Outcome& ideal) const {
    const int links = cluster_.directedLinks() / 2;
    result.loads = {std::vector<double>(cluster_.directedLinks()),
                    std::vector<float>(cluster_.directedLinks())};
    result.lostOnLink.resize(links);
    for (const ParallelAxis axis : allAxes) {
      if (own().traffic(axis).ranks < 2) continue;
      result.axes.push_back(
          {axis, own().traffic(axis), actual.times[axis], own().crossesFabric(axis)});
      if (!own().crossesFabric(axis)) continue;
      const LinkLoads& loads = actual.loads[axis];
      result.loads.add(loads, own().traffic(axis).timesPerStep);
      ByAxis<CollectiveTime> times = ideal.times;
      times[axis] = actual.times[axis];
      const double lost = (own().compose(times).total() - ideal.step.total()).value();
      const double unhindered = ideal.times[axis].transfer.value();
      const double excess = actual.times[axis].transfer.value() - unhindered;
      for (int link = 0; link < links && lost > 0 && excess > 1e-9 * unhindered; ++link) {
        const double busy =
            std::max(loads.busySeconds[upwards(link)], loads.busySeconds[downwards(link)]);
        result.lostOnLink[link] +=
            static_cast<float>(lost * std::clamp((busy - unhindered) / excess, 0.0, 1.0));
      }
    }
  }

  void addOtherJobs(TrainingResult& result) const {
    if (tenants_.size() == 1 && !neighbour_) return;
    Router router(cluster_);
    for (int i = 1; i < countOf(tenants_); ++i) {
      if (!simulators_[i]) continue;
      const Streams beside = streamsBeside(i, router, result.routing);
      const Seconds together = simulators_[i]->run(router, result.routing, beside, {}).step.total();
      result.tenants[i].slowdown = std::max(
          0.0, together / simulators_[i]->run(router, result.routing, {}, {}).step.total() - 1);
    }
    // Their streams run all the time that this job uses the fabric.
    if (result.loads.duration == Seconds()) result.loads.duration = result.step;
    const Streams others = streamsBeside(0, router, result.routing);
    const LinkLoads theirs = loadsOf(others, result.loads.duration, router, result.routing);
    for (int i = 0; i < cluster_.directedLinks(); ++i) {
      result.loads.busySeconds[i] += theirs.busySeconds[i];
      result.loads.flows[i] += theirs.flows[i];
    }
  }

  /// On the compute network, each server writes through its first NIC.
  [[nodiscard]] ByteRate checkpointRate(const TrainingResult& result) const {
    if (storagePath_ == StoragePath::Separate) return storageRate_;
    const int gpu = tenants_.front().gpus.front();
    const IndexRange nics = cluster_.nicsOf(gpu);
    if (nics.count == 0 || cluster_.nics[nics.first].links.empty()) return storageRate_;
    const Nic& nic = cluster_.nics[nics.first];
    const double busy = Seconds(result.loads.busySeconds[nic.links.front().outwards]) / result.step;
    const double left = std::max(1 - busy, storagePath_ == StoragePath::Shared ? 0.5 : 0.01);
    return std::min(
        storageRate_,
        toByteRate(nic.rate) * (left * ceilDiv(job_.gpus(), cluster_.serverOf(gpu).gpus.count)));
  }

  void addWholeRun(TrainingResult& result, const ComposedStep& actual) const {
    const Bytes size(checkpointBytesPerParameter * job_.model.parameters());
    const Seconds write = size / checkpointRate(result);
    RunConditions conditions{.training = result.step * job_.steps(),
                             .checkpointStall = checkpointBarrier + write,
                             .checkpointWrite = checkpointBarrier + write,
                             .interval = settings_.find(setting::checkpointInterval),
                             .restart = settings_.get(setting::restartTime) + size / readRate()};
    if (settings_.get(setting::asyncCheckpoints)) {
      conditions.checkpointStall =
          checkpointBarrier + std::min(write, size / job_.gpus() / hostCopyRate);
      if (storagePath_ == StoragePath::Shared) {
        const Seconds longer =
            runStep(result.routing, exposure::checkpoint).step.total() - actual.total();
        conditions.checkpointDrag = write * std::max(0.0, longer / (result.step + longer));
      }
    }
    if (const Seconds each = settings_.get(setting::gpuMtbf); each > Seconds())
      conditions.meanTimeBetweenFailures = each / job_.gpus();
    result.run = simulateWholeRun(conditions);
    result.run.checkpointSize = size;
    result.completion = result.run.total();
  }

  const Cluster& cluster_;
  const Settings& settings_;
  const std::vector<Tenant>& tenants_;
  const Neighbour& neighbour_;
  const Job& job_;
  ByteRate storageRate_;
  StoragePath storagePath_;
  std::uint64_t seed_;
  Bytes stepBytes_;
  std::deque<std::optional<StepSimulator>> simulators_;  ///< parallel to the tenants
  std::optional<Cluster> withIdealTransport_;
  std::optional<Cluster> withSlowLink_;
};

}  // namespace

TrainingResult runExperiments(const Cluster& cluster, const Settings& settings,
                              const std::vector<Tenant>& tenants, const Neighbour& neighbour,
                              const CancelToken& cancel) {
  return Experiments(cluster, settings, tenants, neighbour, cancel).run();
}

}  // namespace weft

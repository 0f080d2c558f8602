#include "simengine/workloads/training/experiments.h"

#include <algorithm>
#include <utility>

#include "model/core/integers.h"
#include "simengine/flow/parallel.h"
#include "simengine/transport/storage_path.h"
#include "simengine/workloads/training/blame.h"

namespace weft {
namespace {

/// Weights, their FP32 copy and Adam's two moments.
constexpr double checkpointBytesPerParameter = 14;
// Assumptions: a GPU's copy to pinned host memory, and all ranks agreeing on a checkpoint.
constexpr ByteRate hostCopyRate = gigabytesPerSecond(10);
constexpr Seconds checkpointBarrier(2);

class Experiments {
 public:
  Experiments(const Cluster& cluster, const Settings& settings, const std::vector<Tenant>& tenants,
              const Neighbour& neighbour, const CancelToken& cancel)
      : cluster_(cluster),
        settings_(settings),
        tenants_(tenants),
        job_(tenants.front().job.value()),
        runner_(cluster, settings, tenants, neighbour, cancel) {}

  [[nodiscard]] TrainingResult run() const {
    const RoutingOptions given = RoutingOptions::from(settings_, cluster_);
    const int seeds = given.isRandom() ? settings_.get(setting::hashSeeds) : 1;
    // Keeping every seed's loads saves running the median again, where memory allows.
    const bool keepsAll = 1.0 * seeds * cluster_.directedLinks() < 1e7;
    std::vector<StepRun> runs(seeds);
    StepRun ideal;
    StepRun perfect;
    forEachInParallel(seeds + 2, [&](int i) {
      if (i < seeds) runs[i] = runner_.run(runner_.causes(), given.forRun(i), {.loads = keepsAll});
      if (i == seeds) ideal = runner_.runOnIdealUplinks(given);
      if (i > seeds) perfect = runner_.runOnPerfectFabric(given);
    });
    std::vector<Seconds> steps(seeds);
    for (int i = 0; i < seeds; ++i) steps[i] = runner_.withStragglers(runs[i], 0.5);

    TrainingResult result{
        .job = job_, .gpu = tenants_.front().platform.gpu, .stepRange = SeedRange::of(steps)};
    result.step = result.stepRange.median;
    result.routing = given.forRun(result.stepRange.medianRun);
    const StepRun actual = keepsAll
                               ? std::move(runs[result.stepRange.medianRun])
                               : runner_.run(runner_.causes(), result.routing, {.loads = true});
    result.slowStep = runner_.withStragglers(actual, 0.95);
    result.mfu = actual.outcome.step.atPeak / result.step;
    result.tenants = tenants_;
    result.localities = localities(cluster_);
    StepBlame blame(runner_, result, actual, given);
    result.breakdown = blame.breakdown(ideal);
    result.tenants.front().slowdown = blame.slowdownBy(StepCause::OtherJobs);
    addLoads(result, actual.outcome, ideal.outcome);
    addOtherJobs(result);
    addWholeRun(result, actual, runner_.withStragglers(perfect, 0.5));
    result.nicLoss =
        std::clamp((ideal.total() - perfect.total()) / result.step, 0.0, result.fabricLoss);
    if (result.nicLoss >= mostUsualFabricLoss) chargeNics(result);
    return result;
  }

 private:
  using Outcome = StepSimulator::Outcome;

  void addLoads(TrainingResult& result, const Outcome& actual, const Outcome& ideal) const {
    const StepSimulator& own = runner_.own();
    const int links = cluster_.directedLinks() / 2;
    result.loads = {std::vector<double>(cluster_.directedLinks()),
                    std::vector<float>(cluster_.directedLinks())};
    result.lostOnLink.resize(links);
    for (const ParallelAxis axis : allAxes) {
      if (own.traffic(axis).ranks < 2) continue;
      result.axes.push_back({axis, own.traffic(axis), actual.times[axis], own.crossesFabric(axis)});
      if (!own.crossesFabric(axis)) continue;
      const LinkLoads& loads = actual.loads[axis];
      result.axes.back().busiestLink = Seconds(std::ranges::max(loads.busySeconds));
      result.axes.back().busySeconds.assign(loads.busySeconds.begin(), loads.busySeconds.end());
      result.loads.add(loads, own.traffic(axis).timesPerStep);
      ByAxis<CollectiveTime> times = ideal.times;
      times[axis] = actual.times[axis];
      const double lost = (own.compose(times).total() - ideal.step.total()).value();
      const double unhindered = ideal.times[axis].transfer.value();
      const double excess = actual.times[axis].transfer.value() - unhindered;
      for (int link = 0; link < links && lost > 0 && excess > 1e-9 * unhindered; ++link) {
        const double busy =
            std::max(loads.busySeconds[upwards(link)], loads.busySeconds[downwards(link)]);
        if (busy <= unhindered) continue;
        result.lostOnLink[link] +=
            static_cast<float>(lost * std::min((busy - unhindered) / excess, 1.0));
      }
    }
  }

  /// The busiest NIC link bears the whole loss, and the others by their load.
  void chargeNics(TrainingResult& result) const {
    double busiest = 0;
    for (const Nic& nic : cluster_.nics) {
      for (const NicLink& link : nic.links)
        busiest = std::max(busiest, result.loads.utilisation(linkOf(link.outwards)));
    }
    if (busiest == 0) return;
    const double lost = result.nicLoss * result.step.value();
    for (const Nic& nic : cluster_.nics) {
      for (const NicLink& ofNic : nic.links) {
        const int link = linkOf(ofNic.outwards);
        const auto own = static_cast<float>(lost * result.loads.utilisation(link) / busiest);
        result.lostOnLink[link] = std::max(result.lostOnLink[link], own);
      }
    }
  }

  void addOtherJobs(TrainingResult& result) const {
    if ((runner_.causes() & only(StepCause::OtherJobs)) == 0) return;
    forEachInParallel(countOf(tenants_), [&](int i) {
      if (i > 0 && tenants_[i].job)
        result.tenants[i].slowdown = runner_.slowdownOf(i, result.routing);
    });
    // Their streams run all the time that this job uses the fabric.
    if (result.loads.duration == Seconds()) result.loads.duration = result.step;
    Router router(cluster_);
    const Streams others = runner_.streamsBeside(0, router, result.routing);
    const LinkLoads theirs = loadsOf(others, result.loads.duration, router, result.routing);
    for (int i = 0; i < cluster_.directedLinks(); ++i) {
      result.loads.busySeconds[i] += theirs.busySeconds[i];
      result.loads.flows[i] += theirs.flows[i];
    }
  }

  void addWholeRun(TrainingResult& result, const StepRun& actual, Seconds perfectStep) const {
    const bool isAsync = settings_.get(setting::asyncCheckpoints);
    const StoragePath path = storagePathOf(settings_);
    std::vector<double> busyShares;
    if (isAsync && path != StoragePath::Separate) {
      busyShares = result.loads.busySeconds;
      for (double& busy : busyShares) busy /= result.step.value();
    }
    result.storageRead = runner_.storageRead();
    result.storageWrite = runner_.storage().write(busyShares);

    const Bytes size(checkpointBytesPerParameter * job_.model.parameters());
    const Seconds write = size / result.storageWrite.rate;
    const Seconds read = size / result.storageRead.rate;
    const Seconds copy = size / job_.gpus() / hostCopyRate;
    RunConditions conditions{
        .training = result.step * job_.steps(),
        .checkpointStall = checkpointBarrier + (isAsync ? std::min(write, copy) : write),
        .checkpointWrite = checkpointBarrier + write,
        .interval = settings_.find(setting::checkpointInterval),
        .restart = settings_.get(setting::restartTime) + read};
    if (isAsync && path == StoragePath::Shared) {
      const Seconds longer =
          runner_.runWhileWriting(result.routing, result.storageWrite.rate).total() -
          actual.total();
      conditions.checkpointDrag = write * std::max(0.0, longer / (result.step + longer));
    }
    if (const Seconds each = settings_.get(setting::gpuMtbf); each > Seconds())
      conditions.meanTimeBetweenFailures = each / job_.gpus();
    result.run = simulateWholeRun(conditions);
    result.run.checkpointSize = size;
    result.run.checkpointRead = read;
    result.completion = result.run.total();

    const auto savedBy = [&](const RunConditions& better) {
      return std::max(0.0, 1 - simulateWholeRun(better).total() / result.completion);
    };
    conditions.checkpointDrag = {};
    RunConditions instant = conditions;
    instant.checkpointStall = std::min(conditions.checkpointStall, checkpointBarrier + copy);
    instant.checkpointWrite = instant.checkpointStall;
    instant.restart -= read;
    result.storageLoss = savedBy(instant);
    conditions.training = perfectStep * job_.steps();
    result.fabricLoss = savedBy(conditions);
  }

  const Cluster& cluster_;
  const Settings& settings_;
  const std::vector<Tenant>& tenants_;
  const Job& job_;
  StepRunner runner_;
};

}  // namespace

TrainingResult runExperiments(const Cluster& cluster, const Settings& settings,
                              const std::vector<Tenant>& tenants, const Neighbour& neighbour,
                              const CancelToken& cancel) {
  return Experiments(cluster, settings, tenants, neighbour, cancel).run();
}

}  // namespace weft

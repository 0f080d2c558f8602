#include "simengine/workloads/training/step_runner.h"

#include <algorithm>
#include <utility>

#include "model/core/integers.h"
#include "simengine/transport/congestion.h"
#include "simengine/transport/storage_path.h"
#include "simengine/workloads/training/step_model.h"

namespace weft {
namespace {

bool holds(Coalition causes, StepCause cause) {
  return (causes & only(cause)) != 0;
}

std::optional<int> firstLinkOf(const Cluster& cluster, int gpu) {
  const IndexRange nics = cluster.nicsOf(gpu);
  if (nics.count == 0 || cluster.nics[nics.first].links.empty()) return std::nullopt;
  return cluster.nics[nics.first].links.front().outwards;
}

RoutingOptions withIdealUplinks(const RoutingOptions& options) {
  RoutingOptions ideal = options.sprayed();
  ideal.hasIdealUplinks = true;
  return ideal;
}

}  // namespace

StepRunner::StepRunner(const Cluster& cluster, const Settings& settings,
                       const std::vector<Tenant>& tenants, const Neighbour& neighbour,
                       const CancelToken& cancel)
    : cluster_(cluster),
      settings_(settings),
      tenants_(tenants),
      neighbour_(neighbour),
      cancel_(cancel),
      storage_(cluster, settings, tenants.front().gpus, cancel),
      read_(storage_.read()) {
  for (const Tenant& tenant : tenants) {
    std::optional<StepSimulator>& simulator = simulators_.emplace_back();
    if (tenant.job) simulator.emplace(cluster, tenant, cancel);
  }
  const Job& job = tenants.front().job.value();
  stepBytes_ = Bytes(settings.get(setting::tokenBytes) * job.batch * job.sequence);
  const Remedies remedies = remediesFor(cluster);
  const auto add = [&](StepCause cause, bool isPresent) { causes_ |= isPresent ? only(cause) : 0; };
  add(StepCause::Taper, remedies.addsUplinks);
  add(StepCause::Hashing, !usesAllPaths(RoutingOptions::from(settings, cluster).balancing));
  add(StepCause::Pauses, cluster.congestion != nullptr);
  add(StepCause::Faults, remedies.repairs);
  add(StepCause::Distance, remedies.joinsRooms);
  add(StepCause::OtherJobs, tenants.size() > 1 || neighbour);
  add(StepCause::DatasetReads,
      storagePathOf(settings) == StoragePath::Shared && stepBytes_ > Bytes());
  add(StepCause::SlowLink,
      settings.get(setting::slowLink) < 1 && firstLinkOf(cluster, tenants.front().gpus.front()));
}

const Cluster& StepRunner::clusterWith(Coalition causes, std::optional<Cluster>& altered) const {
  const Coalition removed = causes_ & ~causes;
  const Remedies remedies{.addsUplinks = holds(removed, StepCause::Taper),
                          .repairs = holds(removed, StepCause::Faults),
                          .joinsRooms = holds(removed, StepCause::Distance)};
  const Cluster* built = &cluster_;
  if (remedies != Remedies()) {
    const std::scoped_lock lock(remediedMutex_);
    const auto [entry, isNew] =
        remedied_.try_emplace(remedies, cluster_, remedies, settings_, cancel_);
    Cluster& remedied = entry->second.cluster();
    if (isNew && cluster_.congestion)
      remedied.congestion = congestionModelOf(remedied, *remedied.facility, settings_);
    built = &remedied;
  }
  if (!holds(removed, StepCause::Pauses) && !holds(causes, StepCause::SlowLink)) return *built;
  Cluster& copy = altered.emplace(*built);
  if (holds(removed, StepCause::Pauses)) copy.congestion = {};
  if (holds(causes, StepCause::SlowLink)) {
    const int link = firstLinkOf(cluster_, tenants_.front().gpus.front()).value();
    for (const int direction : {link, reversed(link)})
      copy.capacities[direction] *= settings_.get(setting::slowLink);
  }
  return copy;
}

Streams StepRunner::streamsBeside(int tenant, Router& router, const RoutingOptions& options) const {
  Streams all = neighbour_ ? neighbour_(router, options) : Streams();
  for (int i = 0; i < countOf(tenants_); ++i) {
    if (i == tenant) continue;
    const std::optional<StepSimulator>& other = simulators_[i];
    append(all, other
                    ? other->run(router, options, {}, {.streams = true}).streams
                    : busyStreams(router, options, tenants_[i].gpus, settings_.get(setting::seed)));
  }
  return all;
}

Streams StepRunner::trafficOf(Coalition causes, Router& router,
                              const RoutingOptions& options) const {
  Streams beside =
      holds(causes, StepCause::OtherJobs) ? streamsBeside(0, router, options) : Streams();
  if (holds(causes, StepCause::DatasetReads)) {
    const ByteRate rate = std::min(read_.rate, stepBytes_ / own().compose({}).total());
    append(beside, storageStreams(router, options, tenants_.front().gpus, rate, false));
  }
  return beside;
}

StepRun StepRunner::runBeside(int tenant, Router& router, const RoutingOptions& options,
                              Streams beside, StepSimulator::Wanted wanted) const {
  const StepSimulator& simulator = simulators_[tenant].value();
  const BurstyTraffic traffic = BurstyTraffic::of(std::move(beside));
  StepRun run{simulator.run(router, options, traffic.steady, wanted)};
  const ByAxis<CollectiveTime> between = run.outcome.times;
  for (const Burst& burst : traffic.bursts) {
    const StepSimulator::Outcome during = simulator.run(router, options, burst.streams, {});
    run.inBursts += burst.delay(run.outcome.step.total(), during.step.total());
    for (const ParallelAxis axis : allAxes) {
      run.outcome.times[axis].transfer +=
          burst.delay(between[axis].transfer, during.times[axis].transfer);
    }
  }
  return run;
}

StepRun StepRunner::run(Coalition causes, const RoutingOptions& options,
                        StepSimulator::Wanted wanted) const {
  std::optional<Cluster> altered;
  Router router(clusterWith(causes, altered));
  const RoutingOptions routing = holds(causes, StepCause::Hashing) ? options : options.sprayed();
  return runBeside(0, router, routing, trafficOf(causes, router, routing), wanted);
}

StepRun StepRunner::runWhileWriting(const RoutingOptions& options, ByteRate checkpoint) const {
  std::optional<Cluster> altered;
  Router router(clusterWith(causes_, altered));
  Streams beside = trafficOf(causes_, router, options);
  append(beside, storageStreams(router, options, tenants_.front().gpus, checkpoint, true));
  return runBeside(0, router, options, std::move(beside), {});
}

StepRun StepRunner::runOnIdealUplinks(const RoutingOptions& options) const {
  // Ideal uplinks leave the taper nothing to do, so it need not be removed.
  return run(causes_ & only(StepCause::Taper), withIdealUplinks(options));
}

StepRun StepRunner::runOnPerfectFabric(const RoutingOptions& options) const {
  constexpr double endless = 1e6;
  std::optional<Cluster> perfect;
  const Cluster& sound = clusterWith(causes_ & only(StepCause::Taper), perfect);
  Cluster& cluster = perfect ? *perfect : perfect.emplace(sound);
  for (int resource = 0; resource < countOf(cluster.capacities); ++resource) {
    if (resource < cluster.directedLinks() || resource >= cluster.pcieOut(0))
      cluster.capacities[resource] *= endless;
  }
  cluster.hopLatency = {};
  Router router(cluster);
  return runBeside(0, router, withIdealUplinks(options), {}, {});
}

double StepRunner::slowdownOf(int tenant, const RoutingOptions& options) const {
  Router router(cluster_);
  const Seconds alone = runBeside(tenant, router, options, {}, {}).total();
  const Seconds together =
      runBeside(tenant, router, options, streamsBeside(tenant, router, options), {}).total();
  return std::max(0.0, together / alone - 1);
}

Seconds StepRunner::withLoader(Seconds step) const {
  return std::max(step, stepBytes_ / read_.rate);
}

Seconds StepRunner::withStragglers(const StepRun& run, double quantile) const {
  const double jitter = settings_.get(setting::jitter);
  const double slowest =
      std::max(1 + jitter * slowestOf(countOf(tenants_.front().gpus), quantile),
               (1 + jitter * slowestOf(1, quantile)) / settings_.get(setting::slowGpu));
  return withLoader(run.total() + run.outcome.step.computing() * std::max(0.0, slowest - 1));
}

}  // namespace weft

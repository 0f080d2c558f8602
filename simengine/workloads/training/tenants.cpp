#include "simengine/workloads/training/tenants.h"

#include <algorithm>
#include <set>

#include "model/catalog/model_json.h"
#include "model/core/format.h"
#include "model/core/parse.h"
#include "model/core/random.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/collectives/schedules.h"
#include "simengine/network/placement.h"

namespace weft {
namespace {

struct JobRequest {
  QString model;
  int gpus = 0;
};

std::vector<JobRequest> otherJobRequests(const Settings& settings) {
  constexpr int mostJobs = 16;
  std::vector<JobRequest> requests;
  for (const QString& item : settings.get(setting::otherJobs).split(',')) {
    if (item.trimmed().isEmpty()) continue;
    const QString model = item.section(':', 0, 0).trimmed().toLower();
    const double gpus = parseCount(item.section(':', 1).trimmed()).value_or(0);
    if (gpus < 1 || gpus > 1e7 || gpus != std::floor(gpus) ||
        (model != "busy" && !modelPresets().contains(model))) {
      throw InputError(
          Tr::tr("other-jobs has \"%1\". Each job is a name and its GPUs, as in busy:128; the "
                 "names are busy, %2.")
              .arg(item.trimmed(), modelPresets().join(", ")));
    }
    requests.push_back({model, static_cast<int>(gpus)});
  }
  if (countOf(requests) > mostJobs)
    throw InputError(Tr::tr("other-jobs can have at most %1 jobs.").arg(mostJobs));
  return requests;
}

void appendStream(Streams& streams, Router& router, double rate) {
  FlowProblem holder({});
  const std::span<const Share> footprint = holder.footprint(router.addTransfer(holder, {}));
  streams.push_back({rate, {footprint.begin(), footprint.end()}});
}

bool leavesItsDomain(const Cluster& cluster, const Collective& collective) {
  for (std::size_t i = 0; i < collective.gpus.size(); ++i) {
    const int other =
        collective.receivers.empty() ? collective.gpus.front() : collective.receivers[i];
    if (cluster.serverOf(collective.gpus[i]).domain != cluster.serverOf(other).domain) return true;
  }
  return false;
}

CollectiveTime slowestTime(const std::vector<CollectiveTime>& times) {
  return std::ranges::max(times, {}, &CollectiveTime::total);
}

}  // namespace

std::vector<Tenant> placeTenants(const Cluster& cluster, const ModelShape& model,
                                 const Settings& settings) {
  const std::vector<int> order = allocationOrder(cluster, settings);
  const std::vector<JobRequest> requests = otherJobRequests(settings);
  int forOthers =
      workloadOf(settings) == Workload::Both ? gpusForServing(settings, countOf(order)) : 0;
  for (const JobRequest& request : requests) forOthers += request.gpus;
  int named = 0;
  for (const int server : serversNamed(cluster, settings.get(setting::jobServers)))
    named += cluster.servers[server].isUp ? cluster.servers[server].gpus.count : 0;
  const int own = settings.find(setting::jobGpus)
                      .value_or(named > 0 ? named : std::max(1, countOf(order) - forOthers));
  if (own + forOthers > countOf(order)) {
    throw InputError(Tr::tr("The jobs need %1 GPUs, and the design has %2.")
                         .arg(formatCount(own + forOthers), formatCount(countOf(order))));
  }

  std::vector<Tenant> tenants;
  std::span<const int> left(order);
  const auto add = [&](int gpus, const ModelShape* shape, const Settings& given) {
    Tenant& tenant = tenants.emplace_back(Tenant{
        .name = Tr::tr("Busy servers"), .platform = Platform::of(cluster, left.first(gpus))});
    if (shape != nullptr) {
      tenant.job = planJob(*shape, given, tenant.platform);
      tenant.name = tenant.job->model.name;
    }
    tenant.gpus.assign(left.begin(), left.begin() + (tenant.job ? tenant.job->gpus() : gpus));
    left = left.subspan(gpus);
  };
  add(own, &model, settings);
  for (const JobRequest& request : requests) {
    const std::optional<ModelShape> shape =
        request.model == "busy" ? std::nullopt : std::optional(loadModel(request.model));
    add(request.gpus, shape ? &*shape : nullptr, Settings());
  }
  return tenants;
}

void addStreams(FlowProblem& problem, const Streams& streams) {
  constexpr double endless = 1e9;  // seconds
  for (const Stream& stream : streams)
    problem.add({.size = stream.rate * endless, .rateLimit = stream.rate}, stream.footprint);
}

Streams busyStreams(Router& router, const RoutingOptions& options, std::vector<int> gpus,
                    std::uint64_t seed) {
  const Cluster& cluster = router.cluster();
  Random(seed).shuffle(gpus);
  router.setOptions(options);
  Streams streams;
  for (std::size_t i = 0; i < gpus.size(); ++i) {
    const GpuConnection connection{gpus[i], gpus[(i + 1) % gpus.size()], i};
    if (cluster.serverOf(connection.from).domain == cluster.serverOf(connection.to).domain)
      continue;
    const auto [from, to] = nicsFor(cluster, connection);
    connectGpus(router, {connection.from, connection.to, i, !router.findRoute(from, to)});
    appendStream(streams, router, toByteRate(cluster.nics[from].rate).value());
  }
  return streams;
}

Streams storageStreams(Router& router, const RoutingOptions& options, const std::vector<int>& gpus,
                       ByteRate total, bool isWrite) {
  const Cluster& cluster = router.cluster();
  std::set<int> servers;
  for (const int gpu : gpus) servers.insert(cluster.serverOfGpu[gpu]);
  router.setOptions(options);
  Streams streams;
  for (const int server : servers) {
    const int far = (server + countOf(cluster.servers) / 2) % countOf(cluster.servers);
    if (far == server || cluster.servers[server].nics.count == 0 ||
        cluster.servers[far].nics.count == 0)
      continue;
    const int own = cluster.servers[server].nics.first;
    const int other = cluster.servers[far].nics.first;
    if (!router.findRoute(own, other)) continue;
    router.connect(isWrite ? own : other, isWrite ? other : own, ~std::uint64_t{0});
    appendStream(streams, router, total.value() / countOf(servers));
    // The far server only stands in for a storage node, so its own link carries none of this.
    std::erase_if(streams.back().footprint, [&](const Share& share) {
      if (share.resource >= cluster.directedLinks())
        return share.resource == cluster.pcieIn(other) || share.resource == cluster.pcieOut(other);
      const int device = cluster.servers[far].device;
      return cluster.senderOn(share.resource) == device ||
             cluster.receiverOn(share.resource) == device;
    });
  }
  return streams;
}

StepSimulator::StepSimulator(const Cluster& cluster, const Tenant& tenant,
                             const CancelToken& cancel)
    : job_(*tenant.job),
      cancel_(cancel),
      kernels_(kernelTimes(job_, tenant.platform.gpu, tenant.platform.family)),
      traffic_(stepTraffic(job_)) {
  Router router(cluster);
  for (const ParallelAxis axis : allAxes) {
    std::vector<Collective> collectives = collectivesOf(job_, axis, tenant.gpus);
    const auto leaves = [&](const Collective& collective) {
      return leavesItsDomain(cluster, collective);
    };
    if (std::ranges::any_of(collectives, leaves)) {
      onFabric_[axis] = std::move(collectives);
    } else if (!collectives.empty()) {
      LaidPhase phase = layPhase(router, {}, collectives, cancel);
      inServers_[axis] = slowestTime(phase.timesGiven(solveTraffic(router, phase.problem, cancel)));
    }
  }
}

StepSimulator::Outcome StepSimulator::run(Router& router, const RoutingOptions& options,
                                          const Streams& beside, Wanted wanted) const {
  Outcome outcome{.times = inServers_};
  Streams ofGradients;
  for (const ParallelAxis axis : allAxes) {
    if (!crossesFabric(axis)) continue;
    const bool isGradients = axis == ParallelAxis::Data || axis == ParallelAxis::ExpertData;
    LaidPhase phase = layPhase(router, options, onFabric_[axis], cancel_);
    const int own = phase.problem.transferCount();
    addStreams(phase.problem, beside);
    // Gradients travel while the layers still run, so they meet the traffic of the other axes.
    if (isGradients && traitsOf(job_.stack).overlapsTraffic)
      addStreams(phase.problem, outcome.streams);
    SolvedTraffic solved = solveLaidTraffic(router, std::move(phase.problem), cancel_);
    outcome.times[axis] = slowestTime(phase.timesGiven(solved.finish));
    solved.problem.keepFirst(own);
    if (wanted.loads) outcome.loads[axis] = measureLoads(router.cluster(), solved);
    if (isGradients && !wanted.streams) continue;
    const double repeatsPerSecond =
        traffic_[axis].timesPerStep / compose(outcome.times).total().value();
    for (int i = 0; i < own; ++i) {
      const std::span<const Share> footprint = solved.problem.footprint(i);
      (isGradients ? ofGradients : outcome.streams)
          .push_back({solved.problem.transfer(i).size * repeatsPerSecond,
                      {footprint.begin(), footprint.end()}});
    }
  }
  outcome.step = compose(outcome.times);
  outcome.streams.insert(outcome.streams.end(), ofGradients.begin(), ofGradients.end());
  if (!wanted.streams) outcome.streams.clear();
  return outcome;
}

}  // namespace weft

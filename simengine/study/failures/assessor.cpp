#include "simengine/study/failures/assessor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/core/settings/acceptance_settings.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/settings/workload_settings.h"
#include "simengine/flow/parallel.h"
#include "simengine/network/out_of_band.h"
#include "simengine/study/failures/restart.h"
#include "simengine/study/failures/serving_pace.h"
#include "simengine/transport/deadlock.h"

namespace weft {
namespace {

void addToMask(FaultMask& faults, const FailureSite& site, double share) {
  const auto lower = [share](std::map<int, double>& factors, int index) {
    double& factor = factors.try_emplace(index, share).first->second;
    factor = std::min(factor, share);
  };
  if (site.device) return lower(faults.devices, *site.device);
  for (const int link : site.links) lower(faults.links, link);
}

bool isDead(const Fabric& fabric, const FaultMask& faults, const Nic& nic) {
  return std::ranges::all_of(nic.links, [&](const NicLink& link) {
    return faults.leftOfLink(fabric, linkOf(link.outwards)) == 0;
  });
}

FaultMask withoutCutOffServers(const Cluster& healthy, const FaultMask& given,
                               bool evenIfPartlyCutOff) {
  FaultMask faults = given;
  for (const Server& server : healthy.servers) {
    int dead = 0;
    for (int nic = server.nics.first; nic < server.nics.end(); ++nic)
      dead += isDead(*healthy.fabric, given, healthy.nics[nic]) ? 1 : 0;
    if (dead > 0 && (dead == server.nics.count || evenIfPartlyCutOff))
      faults.devices[server.device] = 0;
  }
  return faults;
}

Slowdown slowdownBetween(std::vector<Seconds> before, const std::vector<Seconds>& after) {
  before.resize(after.size());
  const double median = SeedRange::of(after).median / SeedRange::of(before).median - 1;
  Slowdown slowdown{median, median, median, countOf(after)};
  for (int seed = 0; seed < slowdown.seeds; ++seed) {
    slowdown.least = std::min(slowdown.least, after[seed] / before[seed] - 1);
    slowdown.most = std::max(slowdown.most, after[seed] / before[seed] - 1);
  }
  return slowdown;
}

int linksBusierThanAny(const LinkLoads& before, const LinkLoads& after) {
  constexpr double noticeably = 1.02;
  const double busiest = before.busySeconds.empty() ? 0 : std::ranges::max(before.busySeconds);
  int links = 0;
  for (int link = 0; upwards(link) < countOf(after.busySeconds); ++link) {
    if (std::max(after.busySeconds[upwards(link)], after.busySeconds[downwards(link)]) >
        busiest * noticeably)
      ++links;
  }
  return links;
}

}  // namespace

FaultMask lastingWithoutJob(std::span<const Failure> failures, const Inventory& inventory,
                            const Cluster& healthy) {
  FaultMask faults;
  for (const Failure& failure : failures) {
    if (failure.mode != FailureMode::Flapping)
      addToMask(faults, siteOf(failure, inventory), failure.share);
  }
  return withoutCutOffServers(healthy, faults, false);
}

FailureAssessor::FailureAssessor(const Scenario& scenario, const Inventory& inventory,
                                 const Cluster& healthy, const TrainingResult& training,
                                 const CancelToken& cancel, SeedUse seedUse)
    : scenario_(scenario),
      inventory_(inventory),
      healthy_(healthy),
      training_(&training),
      cancel_(cancel),
      routings_(routingsOf(scenario.settings, healthy)),
      seedUse_(seedUse),
      patience_(scenario.settings.get(setting::transportTimeout) *
                scenario.settings.get(setting::transportRetries)),
      unmanaged_(countOf(devicesWithoutOutOfBand(inventory.fabric))) {
  std::swap(routings_.front(), routings_[training.stepRange.medianRun]);
  pace_ = paceOf(healthy, training.tenants.front(), countOf(routings_));
  addBystanders();
}

FailureAssessor::FailureAssessor(const Scenario& scenario, const Inventory& inventory,
                                 const Cluster& healthy, const ServingResult& serving,
                                 const CancelToken& cancel)
    : scenario_(scenario),
      inventory_(inventory),
      healthy_(healthy),
      serving_(&serving),
      cancel_(cancel),
      routings_{RoutingOptions::from(scenario.settings, healthy)},
      seedUse_(SeedUse::All),
      patience_(scenario.settings.get(setting::transportTimeout) *
                scenario.settings.get(setting::transportRetries)),
      pace_(paceOfServing(healthy, scenario.settings)),
      unmanaged_(countOf(devicesWithoutOutOfBand(inventory.fabric))) {
  addBystanders();
}

double FailureAssessor::loadOn(int link) const {
  const std::vector<double>& busy = pace_.loads.busySeconds;
  return busy.empty() ? 0 : std::max(busy[upwards(link)], busy[downwards(link)]);
}

/// It stops at the first seed if that gives the `unchanged` time for a token.
FailureAssessor::Pace FailureAssessor::paceOf(const Cluster& cluster, const Tenant& tenant,
                                              int seeds, std::optional<Seconds> unchanged) const {
  constexpr double unnoticed = 1e-3;
  const StepSimulator simulator(cluster, tenant, cancel_);
  Pace pace{std::vector<Seconds>(seeds)};
  const auto run = [&](int seed) {
    Router router(cluster);
    const auto outcome = simulator.run(router, routings_[seed], {}, {.loads = seed == 0});
    pace.perToken[seed] = outcome.step.total() / (1.0 * tenant.job->batch * tenant.job->sequence);
    for (const ParallelAxis axis : allAxes) {
      if (seed == 0 && simulator.crossesFabric(axis))
        pace.loads.add(outcome.loads[axis], simulator.traffic(axis).timesPerStep);
    }
  };
  if (unchanged) {
    run(0);
    if (std::abs(pace.perToken.front() / *unchanged - 1) < unnoticed) pace.perToken.resize(1);
  }
  const int done = unchanged ? 1 : 0;
  forEachInParallel(countOf(pace.perToken) - done, [&](int i) { run(done + i); });
  return pace;
}

/// The links that keep less than this share of their rate.
std::vector<int> FailureAssessor::linksUnder(const FaultMask& faults, double below) const {
  std::vector<int> links;
  for (int link = 0; link < countOf(inventory_.fabric.links); ++link) {
    if (faults.leftOfLink(inventory_.fabric, link) < below) links.push_back(link);
  }
  return links;
}

/// No route helps a job that has lost a server, or the last link of a NIC that it uses.
bool FailureAssessor::cutsOffTheJob(const FaultMask& faults) const {
  const auto isLost = [&](int gpu) { return faults.ofDevice(healthy_.serverOf(gpu).device) == 0; };
  return std::ranges::any_of(
             serving_ != nullptr ? serving_->plan.gpus : training_->tenants.front().gpus, isLost) ||
         std::ranges::any_of(healthy_.nics, [&](const Nic& nic) { return isCutOff(nic, faults); });
}

bool FailureAssessor::isCutOff(const Nic& nic, const FaultMask& faults) const {
  const auto isUsed = [&](const NicLink& link) { return loadOn(linkOf(link.outwards)) > 0; };
  return std::ranges::any_of(nic.links, isUsed) && isDead(inventory_.fabric, faults, nic);
}

/// A flow on a dead path hears nothing, so it sends again only when its timer next runs out.
Outage FailureAssessor::stallUntil(Seconds pathIsBack) const {
  const Seconds timer = scenario_.settings.get(setting::transportTimeout);
  return {.timeout = timer * std::max(1.0, std::ceil(pathIsBack / timer))};
}

/// Runs the job on what `effect.lasting` leaves. Throws Unreachable and InputError.
void FailureAssessor::runOn(FailureEffect& effect) const {
  const Settings settings =
      serving_ != nullptr
          ? settingsAtRestart(scenario_.settings, serving_->plan, healthy_, effect.lasting)
          : settingsAtRestart(scenario_.settings, training_->tenants, healthy_, effect.lasting);
  const Cluster cluster =
      clusterAtRestart(inventory_.fabric, inventory_.facility, settings, effect.lasting, cancel_);
  effect.serversLost = static_cast<int>(std::ranges::count(cluster.servers, false, &Server::isUp));
  const Pace pace = paceAtRestart(cluster, settings, effect.serversLost > 0);
  effect.slowdown = slowdownBetween(pace_.perToken, pace.perToken);
  if (effect.serversLost == 0) {
    effect.overloadedLinks = linksBusierThanAny(pace_.loads, pace.loads);
    const std::scoped_lock lock(survivedMutex_);
    survived_.push_back(effect.lasting);
  }
  effect.bystanderLoss = bystanderLossOn(cluster, effect.lasting);
  const bool isLossless = cluster.transport == Transport::InfiniBand ||
                          settings.get(setting::congestion) != Congestion::Uec;
  effect.mayDeadlock = isLossless && !findBufferCycle(cluster, cancel_).empty();
}

/// Adds the servers that are of no more use to `effect.lasting`.
bool FailureAssessor::runsOnWhatIsLeft(FailureEffect& effect) const {
  const FaultMask given = effect.lasting;
  // Where rails are not joined, a server that lacks one is of no use.
  for (const bool evenIfPartlyCutOff : {false, true}) {
    // Replicas that keep inside their domains need no fabric.
    const bool needsFabric = serving_ == nullptr || std::ranges::any_of(serving_->service.axes(),
                                                                        &AxisTimes::crossesFabric);
    const FaultMask lasting =
        needsFabric ? withoutCutOffServers(healthy_, given, evenIfPartlyCutOff) : given;
    if (evenIfPartlyCutOff && lasting == effect.lasting) break;
    effect.lasting = lasting;
    try {
      runOn(effect);
      effect.parted.reset();
      return true;
    } catch (const Unreachable& error) {
      effect.parted = {error.from, error.to};
    } catch (const InputError&) {
      effect.parted.reset();
    }
  }
  return false;
}

void FailureAssessor::followLasting(FailureEffect& effect) const {
  const Settings& settings = scenario_.settings;
  const FaultMask given = effect.lasting;
  const auto isUsed = [&](int link) { return loadOn(link) > 0; };
  if (std::ranges::any_of(linksUnder(given, 1), isUsed)) effect.impact = JobImpact::Slows;
  const Seconds detection = settings.get(setting::detectionTime);
  const Seconds rerouting = settings.get(setting::reroutingTime);
  if (std::ranges::any_of(linksUnder(given, 1e-9), isUsed)) {
    effect.impact = detection + rerouting > patience_ ? JobImpact::Restarts : JobImpact::Reroutes;
    effect.outage = {detection, rerouting};
    // Sprayed packets still arrive by other paths and show the gap, so no timer is waited for.
    if (!usesAllPaths(routings_.front().balancing))
      effect.outage.timeout = stallUntil(detection + rerouting).timeout - detection - rerouting;
  }
  if (cutsOffTheJob(given)) effect.impact = JobImpact::Restarts;

  if (!runsOnWhatIsLeft(effect)) effect.impact = JobImpact::Stops;
  if (!hangsTheJob(effect.impact)) return;
  if (serving_ != nullptr) return restartServing(effect);
  effect.outage = {.timeout = patience_,
                   .restart = settings.get(setting::restartTime) + training_->run.checkpointRead,
                   .lostWork = training_->run.interval / 2};
}

bool FailureAssessor::hasWaysAround(const FaultMask& faults) const {
  if (const std::scoped_lock lock(survivedMutex_); std::ranges::count(survived_, faults) > 0)
    return true;
  try {
    const Cluster cluster = clusterAtRestart(inventory_.fabric, inventory_.facility,
                                             scenario_.settings, faults, cancel_);
    std::ignore = serving_ != nullptr ? paceOfServing(cluster, scenario_.settings)
                                      : paceOf(cluster, training_->tenants.front(), 1);
  } catch (const Unreachable&) {
    return false;
  }
  return true;
}

/// False if a flap outlasts the retries, so that it is no better than a part that is down.
bool FailureAssessor::followFlaps(FailureEffect& effect, const FaultMask& flapping) const {
  const Settings& settings = scenario_.settings;
  const auto isUsed = [&](int link) { return loadOn(link) > 0; };
  if (std::ranges::none_of(linksUnder(flapping, 1), isUsed)) return true;
  const bool hasDetour = !cutsOffTheJob(flapping) && hasWaysAround(flapping);
  Seconds dark = settings.get(setting::flapLength);
  if (hasDetour)
    dark =
        std::min(dark, settings.get(setting::detectionTime) + settings.get(setting::reroutingTime));
  const Outage stall = hasDetour && usesAllPaths(routings_.front().balancing)
                           ? Outage{.rerouting = dark}
                           : stallUntil(dark);
  const double share = stall.total() / settings.get(setting::flapPeriod);
  if (dark > patience_ || share >= 1) return false;
  effect.stalledShare = share;
  for (double* slowdown : {&effect.slowdown.median, &effect.slowdown.least, &effect.slowdown.most})
    *slowdown = (1 + *slowdown) / (1 - share) - 1;
  if (effect.impact == JobImpact::Unaffected || effect.impact == JobImpact::Slows) {
    effect.impact = JobImpact::Stalls;
    effect.outage = stall;
  }
  return true;
}

FailureEffect FailureAssessor::assess(std::span<const Failure> failures) const {
  FailureEffect effect;
  FaultMask flapping;
  for (const Failure& failure : failures) {
    const FailureSite site = siteOf(failure, inventory_);
    addToMask(effect.struck, site, failure.share);
    addToMask(failure.mode == FailureMode::Flapping ? flapping : effect.lasting, site,
              failure.share);
  }
  if (effect.lasting != FaultMask()) followLasting(effect);
  if (effect.impact != JobImpact::Stops && flapping != FaultMask() &&
      !followFlaps(effect, flapping)) {
    effect = {.struck = effect.struck, .lasting = effect.struck};
    followLasting(effect);
  }
  if (serving_ != nullptr && !effect.restartedShare) effect.restartedShare = 0;
  const double haltedShare = hangsTheJob(effect.impact) ? effect.restartedShare.value_or(1) : 1;
  effect.unmanagedDevices =
      std::max(0, countOf(devicesWithoutOutOfBand(inventory_.fabric, effect.struck)) - unmanaged_);
  const double lostShare =
      effect.impact == JobImpact::Stops ? 1 : std::max(0.0, 1 - 1 / (1 + effect.slowdown.median));
  effect.harm =
      scenario_.settings.get(setting::repairTime) * lostShare +
      (effect.impact == JobImpact::Stalls ? Seconds() : effect.outage.total() * haltedShare);
  return effect;
}

}  // namespace weft

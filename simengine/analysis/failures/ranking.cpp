#include "simengine/analysis/failures/ranking.h"

#include <algorithm>
#include <mutex>

#include "model/core/settings/acceptance_settings.h"
#include "simengine/flow/parallel.h"
#include "simengine/network/symmetry.h"
#include "simengine/study/drill_result.h"
#include "simengine/study/failures/assessor.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {
namespace {

FailureKind kindOfLinkFailure(const Failure& failure, Role lower) {
  if (!isSwitch(lower)) return {failure.part, failure.mode, Role::Server};
  // Trunks between switches are one kind, and so are all links above the leaves' own.
  if (failure.part == FailedPart::Trunk || lower == Role::Core) lower = Role::Spine;
  return {failure.part, failure.mode, lower};
}

void addLinkFailures(std::vector<RankedFailure>& all, const Inventory& inventory, int link,
                     int alike, double degradedShare) {
  const Fabric& fabric = inventory.fabric;
  const Role lower = fabric.devices[fabric.links[link].lower.device].role;
  const auto add = [&](const Failure& failure, int count) {
    all.push_back({.failure = failure, .kind = kindOfLinkFailure(failure, lower), .alike = count});
  };
  for (const auto mode : {FailureMode::Down, FailureMode::Degraded, FailureMode::Flapping})
    add(failureOfLink(fabric, link).in(mode, degradedShare), alike);
  // A port or trunk with one link is that link.
  for (const auto part : {FailedPart::Port, FailedPart::Trunk}) {
    const Failure failure = failureOfLink(fabric, link, part);
    if (const int links = countOf(siteOf(failure, inventory).links); links > 1)
      add(failure, ceilDiv(alike, links));
  }
}

/// Zero for a device that runs nothing. Each of serving's pools counts as a tenant.
std::vector<int> tenantsByDevice(const Simulation& usual, const Cluster& cluster) {
  std::vector<int> tenants(cluster.fabric->devices.size());
  if (const auto& training = usual.training) {
    for (int tenant = 0; tenant < countOf(training->tenants); ++tenant) {
      for (const int gpu : training->tenants[tenant].gpus)
        tenants[cluster.serverOf(gpu).device] = tenant + 1;
    }
    return tenants;
  }
  const Deployment& plan = usual.serving->plan;
  for (int i = 0; i < countOf(plan.gpus); ++i)
    tenants[cluster.serverOf(plan.gpus[i]).device] = i < plan.decode.firstGpu ? 2 : 1;
  return tenants;
}

}  // namespace

FailureRanking rankFailures(const Study& study, const CancelToken& cancel,
                            const std::function<void(double)>& progress) {
  const Study healthy = study.healthy();
  const Simulation& usual = healthy.simulation(cancel);
  if (!isDrillable(usual, healthy.settings())) return {};
  const Scenario& scenario = healthy.scenario();
  const Inventory& inventory = healthy.inventory(cancel);
  const Cluster& cluster = healthy.cluster(cancel);
  const Fabric& fabric = inventory.fabric;
  const SeedUse seedUse = seedUseFor(scenario.settings, cluster);
  const FailureAssessor assessor = assessorFor(healthy, cancel, seedUse);
  const std::vector<int> tenantOfDevice = tenantsByDevice(usual, cluster);
  const Symmetry symmetry = findSymmetry(cluster, inventory.facility, tenantOfDevice, cancel);
  std::vector<double> loadOfDevice(fabric.devices.size());
  for (int link = 0; link < countOf(fabric.links); ++link) {
    for (const Port& end : {fabric.links[link].lower, fabric.links[link].upper})
      loadOfDevice[end.device] += assessor.loadOn(link);
  }

  FailureRanking ranking{.isExact = symmetry.isExact, .seedUse = seedUse};
  std::vector<RankedFailure>& all = ranking.failures;
  for (const std::vector<int>& alike : symmetry.devices) {
    const int device = std::ranges::max(alike, {}, [&](int one) { return loadOfDevice[one]; });
    all.push_back({.failure = failureOfDevice(fabric, device),
                   .kind = {.role = fabric.devices[device].role},
                   .alike = countOf(alike)});
  }
  for (const std::vector<int>& alike : symmetry.links) {
    addLinkFailures(all, inventory,
                    std::ranges::max(alike, {}, [&](int link) { return assessor.loadOn(link); }),
                    countOf(alike), scenario.settings.get(setting::degradedShare));
  }

  std::mutex reporting;
  int done = 0;
  // Flaps come last, when the assessor knows already whether there is a way around their links.
  std::vector<RankedFailure*> inTurn;
  inTurn.reserve(all.size());
  for (RankedFailure& ranked : all) inTurn.push_back(&ranked);
  std::ranges::stable_partition(inTurn, [](const RankedFailure* ranked) {
    return ranked->kind.mode != FailureMode::Flapping;
  });
  forEachInParallel(countOf(all), [&](int i) {
    inTurn[i]->effect = assessor.assess({&inTurn[i]->failure, 1});
    const std::scoped_lock lock(reporting);
    if (progress) progress(1.0 * ++done / countOf(all));
  });
  std::ranges::stable_sort(all, std::greater(),
                           [](const RankedFailure& ranked) { return ranked.effect.harm; });
  return ranking;
}

}  // namespace weft

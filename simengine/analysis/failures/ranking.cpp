#include "simengine/analysis/failures/ranking.h"

#include <algorithm>
#include <mutex>

#include <QStringList>

#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "simengine/flow/parallel.h"
#include "simengine/network/symmetry.h"
#include "simengine/study/failures/assessor.h"

namespace weft {
namespace {

QString deviceFailureKind(Role role) {
  if (role == Role::Server) return Tr::tr("A server fails");
  if (role == Role::Spine) return Tr::tr("A spine fails");
  return role == Role::Core ? Tr::tr("A core fails") : Tr::tr("A leaf fails");
}

QString linkFailureKind(const Failure& failure, Role lower) {
  if (failure.part == FailedPart::Trunk) return Tr::tr("A trunk is cut");
  QString link = Tr::tr("A server link");
  if (isSwitch(lower))
    link = lower == Role::Leaf ? Tr::tr("A leaf uplink") : Tr::tr("A spine uplink");
  if (failure.part == FailedPart::Port) return Tr::tr("%1 loses its port").arg(link);
  return QStringList{Tr::tr("%1 is pulled"), Tr::tr("%1 is degraded"), Tr::tr("%1 flaps")}
      .at(static_cast<int>(failure.mode))
      .arg(link);
}

void addLinkFailures(std::vector<RankedFailure>& all, const Inventory& inventory, int link,
                     int alike, double degradedShare) {
  const Fabric& fabric = inventory.fabric;
  const Role lower = fabric.devices[fabric.links[link].lower.device].role;
  const auto add = [&](const Failure& failure, int count) {
    all.push_back({.failure = failure,
                   .kind = linkFailureKind(failure, lower),
                   .alike = count,
                   .isAtTheEdge = !isSwitch(lower)});
  };
  for (const auto mode : {FailureMode::Down, FailureMode::Degraded, FailureMode::Flapping})
    add(Failure::ofLink(fabric, link).in(mode, degradedShare), alike);
  // A port or trunk with one link is that link.
  for (const auto part : {FailedPart::Port, FailedPart::Trunk}) {
    const Failure failure = Failure::ofLink(fabric, link, part);
    if (const int links = countOf(siteOf(failure, inventory).links); links > 1)
      add(failure, ceilDiv(alike, links));
  }
}

}  // namespace

FailureRanking rankFailures(const Scenario& scenario, const Inventory& inventory,
                            const Cluster& cluster, const TrainingResult& training,
                            const CancelToken& cancel,
                            const std::function<void(double)>& progress) {
  const Fabric& fabric = inventory.fabric;
  const FailureAssessor assessor(scenario, inventory, cluster, training, cancel);
  std::vector<int> tenantOfDevice(fabric.devices.size());
  for (int tenant = 0; tenant < countOf(training.tenants); ++tenant) {
    for (const int gpu : training.tenants[tenant].gpus)
      tenantOfDevice[cluster.serverOf(gpu).device] = tenant + 1;
  }
  const Symmetry symmetry = findSymmetry(cluster, inventory.facility, tenantOfDevice, cancel);
  std::vector<double> loadOfDevice(fabric.devices.size());
  for (int link = 0; link < countOf(fabric.links); ++link) {
    for (const Port& end : {fabric.links[link].lower, fabric.links[link].upper})
      loadOfDevice[end.device] += assessor.loadOn(link);
  }

  FailureRanking ranking{.isExact = symmetry.isExact};
  std::vector<RankedFailure>& all = ranking.failures;
  for (const std::vector<int>& alike : symmetry.devices) {
    const int device = std::ranges::max(alike, {}, [&](int one) { return loadOfDevice[one]; });
    const Role role = fabric.devices[device].role;
    all.push_back({.failure = Failure::ofDevice(fabric, device),
                   .kind = deviceFailureKind(role),
                   .alike = countOf(alike),
                   .isAtTheEdge = role <= Role::Leaf});
  }
  for (const std::vector<int>& alike : symmetry.links) {
    addLinkFailures(all, inventory,
                    std::ranges::max(alike, {}, [&](int link) { return assessor.loadOn(link); }),
                    countOf(alike), scenario.settings.get(setting::degradedShare));
  }

  std::mutex reporting;
  int done = 0;
  forEachInParallel(countOf(all), [&](int i) {
    all[i].example = describeFailure(all[i].failure, scenario, inventory);
    all[i].effect = assessor.assess({&all[i].failure, 1});
    const std::scoped_lock lock(reporting);
    if (progress) progress(1.0 * ++done / countOf(all));
  });
  std::ranges::stable_sort(all, std::greater(),
                           [](const RankedFailure& ranked) { return ranked.effect.harm; });
  return ranking;
}

}  // namespace weft

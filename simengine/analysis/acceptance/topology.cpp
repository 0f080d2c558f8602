#include <algorithm>
#include <map>
#include <set>

#include "model/core/settings/acceptance_settings.h"
#include "model/core/settings/fabric_settings.h"
#include "simengine/analysis/acceptance/cuts.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/study/segmentation.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {
namespace {

TestCheck domainCheck(const TestRig& rig) {
  const Cluster& cluster = rig.cluster;
  std::vector<int> gpus(cluster.servers.back().domain + 1);
  for (const Server& server : cluster.servers) gpus[server.domain] += server.gpus.count;
  const Server& first = cluster.servers.front();
  const int usual =
      std::max({std::min(first.interconnect.rackScaleGpus, cluster.gpuCount()),
                rig.training != nullptr ? rig.training->job.tensor : 1,
                rig.simulation->serving ? rig.simulation->serving->plan.decode.tensor : 1});
  return {.code = "domain-gpus",
          .subject = checked::DomainGpus{countOf(gpus)},
          .value = 1.0 * std::ranges::max(gpus),
          .bound = Bound::AtLeast,
          .threshold = &setting::promisedDomain,
          .usualLimit = usual,
          .cause = cause::SmallDomain{},
          .culprit = {first.device}};
}

/// A server should have a NIC on every rail that others of its group have, and reach them there.
TestCheck cutOffCheck(const TestRig& rig) {
  const Cluster& cluster = rig.cluster;
  const auto groupOf = [&](int server) {
    return rig.inventory.fabric.devices[cluster.servers[server].device].group;
  };
  std::map<int, int> mostNics;
  for (int i = 0; i < countOf(cluster.servers); ++i)
    mostNics[groupOf(i)] = std::max({1, mostNics[groupOf(i)], cluster.servers[i].nics.count});
  std::set<int> faulty;
  for (int i = 0; i < countOf(cluster.servers) && rig.hasFabric(); ++i) {
    if (cluster.servers[i].nics.count < mostNics[groupOf(i)]) faulty.insert(i);
  }
  Router router(cluster);
  std::map<int, int> firstOnRail;
  for (int nic = 0; nic < countOf(cluster.nics); ++nic) {
    const auto [first, isNew] = firstOnRail.try_emplace(cluster.nics[nic].rail, nic);
    if (!isNew && !router.findRoute(nic, first->second)) faulty.insert(cluster.nics[nic].server);
  }
  TestCheck check = noneAllowed("cut-off", checked::ServersLackingRail{}, countOf(faulty));
  if (faulty.empty()) return check;
  check.culprit.device = cluster.servers[*faulty.begin()].device;
  check.cause = cause::MissingRail{*check.culprit.device};
  return check;
}

/// A NIC is astray if its rail is rare on its leaf, and is far more common on another.
TestCheck railCheck(const Cluster& cluster) {
  constexpr int rarity = 3;
  std::map<std::pair<int, int>, int> onLeaf;
  std::map<int, int> mostOfLeaf;
  std::map<int, int> mostOfRail;
  for (const Nic& nic : cluster.nics) {
    for (const NicLink& link : nic.links) {
      const int count = ++onLeaf[{link.peerSwitch, nic.rail}];
      for (int* most : {&mostOfLeaf[link.peerSwitch], &mostOfRail[nic.rail]})
        *most = std::max(*most, count);
    }
  }
  TestCheck check = noneAllowed("wrong-rail", checked::LinksOnWrongRail{}, 0);
  for (const Nic& nic : cluster.nics) {
    for (const NicLink& link : nic.links) {
      if (link.peerSwitch < 0 || onLeaf[{link.peerSwitch, nic.rail}] * rarity >
                                     std::min(mostOfLeaf[link.peerSwitch], mostOfRail[nic.rail]))
        continue;
      check.culprit.links.push_back(linkOf(link.outwards));
      if (++check.value > 1) continue;
      check.cause = cause::WrongRail{{cluster.servers[nic.server].device, nic.rail},
                                     cluster.deviceOfSwitch[link.peerSwitch]};
    }
  }
  return check;
}

/// From every NIC to those of a spread of leaves.
void addLongestPath(TestResult& result, const TestRig& rig) {
  constexpr int mostDestinations = 64;
  const Cluster& cluster = rig.cluster;
  std::map<int, int> nicOfLeaf;
  for (int nic = 0; nic < countOf(cluster.nics); ++nic)
    nicOfLeaf.try_emplace(cluster.nics[nic].links.front().peerSwitch, nic);
  Router router(cluster);
  int most = 1;
  std::pair<int, int> ends;
  int turn = 0;
  for (const auto& [leaf, to] : nicOfLeaf) {
    if (turn++ % ceilDiv(countOf(nicOfLeaf), mostDestinations) != 0) continue;
    for (const auto& [other, from] : nicOfLeaf) {
      const std::optional<Route> route = router.findRoute(from, to);
      if (!route || route->switches <= most) continue;
      most = route->switches;
      ends = {from, to};
    }
  }
  TestCheck check{.code = "switches-on-path",
                  .subject = checked::SwitchesOnPath{},
                  .value = 1.0 * most,
                  .bound = Bound::AtMost,
                  .threshold = &setting::mostSwitches};
  if (most > 1) {
    check.cause =
        cause::LongestWay{rig.placeOf(ends.first).server, rig.placeOf(ends.second).server};
    router.setWatcher([&](int /*fromNic*/, int /*toNic*/, std::span<const Share> links) {
      for (const Share& link : links) check.culprit.links.push_back(linkOf(link.resource));
    });
    router.connect(ends.first, ends.second, 0);
  }
  result.checks.push_back(check);
}

void addCuts(TestResult& result, const TestRig& rig) {
  const Settings& settings = rig.settings;
  const CutSurvey survey = surveyCuts(rig.cluster, rig.inventory.facility, rig.cancel);
  if (const auto& least = survey.diversity) {
    result.checks.push_back({.code = "paths",
                             .subject = checked::SeparatePaths{},
                             .value = 1.0 * least->paths,
                             .bound = Bound::AtLeast,
                             .threshold = &setting::leastPaths,
                             .cause = *least,
                             .culprit = {.links = least->links}});
  }
  if (survey.cuts.empty()) return;
  result.cuts = survey.cuts;
  const Cut* bisection = nullptr;
  for (const Cut& cut : survey.cuts) {
    if (cut.isBisection() && (bisection == nullptr || cut.share() < bisection->share()))
      bisection = &cut;
  }
  if (bisection != nullptr) {
    result.checks.push_back({.code = "bisection",
                             .subject = checked::Bisection{bisection->share()},
                             .unit = Unit::BitsPerSecond,
                             .value = bisection->flow.value(),
                             .culprit = {.links = bisection->links}});
  }
  const Cut& worst = *std::ranges::min_element(survey.cuts, {}, &Cut::share);
  if (worst.flow == BitRate()) return;  // The servers that lack a rail show this.
  const double promised =
      std::max(1.0, settings.get(setting::oversubscription)) *
      (rig.inventory.counts.cores > 0 ? std::max(1.0, settings.get(setting::coreOversubscription))
                                      : 1);
  result.checks.push_back({.code = "oversubscription",
                           .subject = checked::Oversubscription{},
                           .unit = Unit::Ratio,
                           .value = 1 / worst.share(),
                           .bound = Bound::AtMost,
                           .threshold = &setting::promisedOversubscription,
                           .usualLimit = promised,
                           .cause = worst,
                           .culprit = {.links = worst.links}});
}

TestCheck segmentationCheck(const TestRig& rig) {
  const std::vector<Meeting> meetings =
      findMeetings(rig.cluster, *rig.simulation, rig.settings, rig.cancel);
  TestCheck check = noneAllowed("segmentation", checked::SegmentsThatMeet{}, countOf(meetings));
  if (meetings.empty()) return check;
  check.cause = cause::SegmentsMeet{meetings.front().finding};
  check.culprit = meetings.front().place;
  return check;
}

}  // namespace

TestResult testTopology(const TestRig& rig) {
  const Cluster& cluster = rig.cluster;
  TestResult result{AcceptanceTest::Topology,
                    {domainCheck(rig), cutOffCheck(rig), railCheck(cluster)}};
  if (!cluster.nics.empty() && !cluster.deviceOfSwitch.empty()) {
    addLongestPath(result, rig);
    addCuts(result, rig);
  }
  result.checks.push_back(segmentationCheck(rig));

  const Counts& counts = rig.inventory.counts;
  result.procedures = {{delivery::GpusOfServer{}, Unit::Count, 1.0 * rig.design().gpusPerHost},
                       {delivery::LinksUp{}, Unit::Count,
                        1.0 * counts.serverLinks + counts.leafSpineLinks + counts.spineCoreLinks}};
  return result;
}

}  // namespace weft

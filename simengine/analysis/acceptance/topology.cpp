#include <algorithm>
#include <map>
#include <set>

#include "model/core/format.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/cuts.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/study/segmentation.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {
namespace {

TestCheck domainFigure(const TestRig& rig) {
  const Cluster& cluster = rig.cluster;
  std::vector<int> gpus(cluster.servers.back().domain + 1);
  for (const Server& server : cluster.servers) gpus[server.domain] += server.gpus.count;
  const Server& first = cluster.servers.front();
  const int usual =
      std::max({std::min(first.interconnect.rackScaleGpus, cluster.gpuCount()),
                rig.training != nullptr && !rig.isJobAStandIn ? rig.training->job.tensor : 1,
                rig.simulation.serving ? rig.simulation.serving->plan.tensor : 1});
  return {"domain-gpus",
          Tr::tr("GPUs in a high-bandwidth domain"),
          FigureUnit::Count,
          1.0 * std::ranges::max(gpus),
          Bound::AtLeast,
          &setting::promisedDomain,
          usual,
          Tr::tr("domains: %1").arg(formatCount(countOf(gpus))),
          Tr::tr("Traffic that was meant for the scale-up links must cross the fabric."),
          {first.device}};
}

/// A server should have a NIC on every rail that others of its group have, and reach them there.
TestCheck cutOffFigure(const TestRig& rig) {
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
  TestCheck figure = noneAllowed("cut-off", Tr::tr("Servers that lack a rail"), countOf(faulty));
  if (faulty.empty()) return figure;
  figure.cause = Tr::tr("%1 has a NIC without a link, or one that cannot reach its rail.")
                     .arg(cluster.serverName(*faulty.begin()));
  figure.culprit.device = cluster.servers[*faulty.begin()].device;
  return figure;
}

/// A NIC is astray if its rail is rare on its leaf, and is far more common on another.
TestCheck railFigure(const Cluster& cluster) {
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
  TestCheck figure = noneAllowed("wrong-rail", Tr::tr("Links on the wrong rail"), 0);
  for (const Nic& nic : cluster.nics) {
    for (const NicLink& link : nic.links) {
      if (link.peerSwitch < 0 || onLeaf[{link.peerSwitch, nic.rail}] * rarity >
                                     std::min(mostOfLeaf[link.peerSwitch], mostOfRail[nic.rail]))
        continue;
      figure.culprit.links.push_back(linkOf(link.outwards));
      if (++figure.value > 1) continue;
      figure.cause = Tr::tr("NIC %1 of %2 goes to %3, which serves another rail.")
                         .arg(QString::number(nic.rail), cluster.serverName(nic.server),
                              cluster.fabric->deviceName(cluster.deviceOfSwitch[link.peerSwitch]));
    }
  }
  return figure;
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
  TestCheck figure{"switches-on-path", Tr::tr("Most switches on a path"),
                   FigureUnit::Count,  1.0 * most,
                   Bound::AtMost,      &setting::mostSwitches};
  if (most > 1) {
    figure.cause = Tr::tr("The longest way is from %1 to %2.")
                       .arg(cluster.serverName(cluster.nics[ends.first].server),
                            cluster.serverName(cluster.nics[ends.second].server));
    router.setWatcher([&](int /*fromNic*/, int /*toNic*/, std::span<const Share> links) {
      for (const Share& link : links) figure.culprit.links.push_back(linkOf(link.resource));
    });
    router.connect(ends.first, ends.second, 0);
  }
  result.figures.push_back(figure);
}

void addCuts(TestResult& result, const TestRig& rig) {
  const Settings& settings = rig.scenario.settings;
  const CutSurvey survey = surveyCuts(rig.cluster, rig.inventory.facility, rig.cancel);
  if (const auto& least = survey.diversity) {
    const Fabric& fabric = rig.inventory.fabric;
    result.figures.push_back(
        {"paths",
         Tr::tr("Separate paths between two leaves"),
         FigureUnit::Count,
         1.0 * least->paths,
         Bound::AtLeast,
         &setting::leastPaths,
         {},
         {},
         Tr::tr("The fewest are between %1 and %2.")
             .arg(fabric.deviceName(least->from), fabric.deviceName(least->to)),
         {{}, least->links}});
  }
  if (survey.cuts.empty()) return;
  result.plot.bars.push_back({Tr::tr("The NICs' own rate"), 1});
  const Cut* bisection = nullptr;
  for (const Cut& cut : survey.cuts) {
    result.plot.bars.push_back({cut.title, cut.share()});
    if (cut.isBisection && (bisection == nullptr || cut.share() < bisection->share()))
      bisection = &cut;
  }
  if (bisection != nullptr) {
    result.figures.push_back(
        {.code = "bisection",
         .title = Tr::tr("Bisection bandwidth"),
         .unit = FigureUnit::PairRate,
         .value = toByteRate(bisection->flow).value(),
         .detail = Tr::tr("%1 of the NICs' rate, each way").arg(formatPercent(bisection->share())),
         .culprit = {{}, bisection->links}});
  }
  const Cut& worst = *std::ranges::min_element(survey.cuts, {}, &Cut::share);
  if (worst.flow == BitRate()) return;  // The servers that lack a rail show this.
  const double promised =
      std::max(1.0, settings.get(setting::oversubscription)) *
      (rig.inventory.counts.cores > 0 ? std::max(1.0, settings.get(setting::coreOversubscription))
                                      : 1);
  result.figures.push_back(
      {"oversubscription",
       Tr::tr("True oversubscription"),
       FigureUnit::Ratio,
       1 / worst.share(),
       Bound::AtMost,
       &setting::promisedOversubscription,
       promised,
       Tr::tr("by max-flow"),
       Tr::tr("%1: the NICs have %2, and the links to the rest carry %3.")
           .arg(worst.title, formatBitRate(worst.demand), formatBitRate(worst.flow)),
       {{}, worst.links}});
}

TestCheck segmentationFigure(const TestRig& rig) {
  const std::vector<Meeting> meetings =
      findMeetings(rig.cluster, rig.simulation, rig.scenario.settings, rig.cancel);
  TestCheck figure = noneAllowed("segmentation", Tr::tr("Segments that meet"), countOf(meetings));
  if (meetings.empty()) return figure;
  figure.cause = meetings.front().finding.message();
  figure.culprit = meetings.front().place;
  return figure;
}

}  // namespace

TestResult testTopology(const TestRig& rig) {
  const Cluster& cluster = rig.cluster;
  TestResult result{AcceptanceTest::Topology,
                    {domainFigure(rig), cutOffFigure(rig), railFigure(cluster)}};
  result.plot.title = Tr::tr("What each cut can carry, as a share of its NICs' rate");
  if (!cluster.nics.empty() && !cluster.deviceOfSwitch.empty()) {
    addLongestPath(result, rig);
    addCuts(result, rig);
  }
  result.figures.push_back(segmentationFigure(rig));

  const Server& first = cluster.servers.front();
  const Counts& counts = rig.inventory.counts;
  result.procedures = {
      {Tr::tr("GPUs of each server, all joined by scale-up links"),
       first.interconnect.family == GpuFamily::Instinct ? "rocm-smi --showtopo"
                                                        : "nvidia-smi topo -m",
       FigureUnit::Count, 1.0 * first.gpus.count},
      {Tr::tr("Compute links that are up at full speed, each as in the cable schedule"),
       cluster.transport == Transport::InfiniBand ? "iblinkinfo" : "lldpctl -f keyvalue",
       FigureUnit::Count,
       1.0 * counts.serverLinks + counts.leafSpineLinks + counts.spineCoreLinks}};
  return result;
}

}  // namespace weft

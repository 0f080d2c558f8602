#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "model/core/settings/acceptance_settings.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/collectives/constants.h"
#include "simengine/transport/hot_spots.h"
#include "simengine/transport/port_states.h"

namespace weft {
namespace {

/// The queues in the switches while every GPU sends to another.
class LoadedQueues {
 public:
  LoadedQueues(const TestRig& rig, const PortStates& states, const RoutingOptions& options,
               const std::vector<GpuPair>& pairs)
      : cluster_(rig.cluster), states_(states) {
    const SolvedTraffic traffic =
        runPairs(rig.withIdealTransport, options, pairs, rig.cancel).solved;
    Router router(rig.withIdealTransport);
    router.setOptions(options);
    const HotSpots spots(router, traffic.problem);
    isPooled_ = traffic.isPooled;
    loads_ = spots.loads();
    for (const HotPort& port : spots.ports()) sendersAt_[port.link] = port.senders;
  }

  /// A port that gets more than it can send has the standing queue of its congestion control. Any
  /// other is an M/D/1 queue, though never longer than steady streams from all inputs make it.
  [[nodiscard]] Seconds waitAt(int link) const {
    if (!isSwitch(cluster_.fabric->devices[cluster_.senderOn(link)].role)) return {};
    const int resource = isPooled_ ? cluster_.graph->poolOf(link) : link;
    const BitRate rate = cluster_.fabric->links[linkOf(link)].rate;
    if (const auto hot = sendersAt_.find(resource); hot != sendersAt_.end())
      return states_.of(hot->second, rate).meanQueue / toByteRate(rate);
    const double load = std::min(loads_[resource] / cluster_.capacities[resource], 0.9999);
    const TransportConfig& config = states_.config();
    const double packets =
        std::min(load / (2 * (1 - load)), std::sqrt(std::numbers::pi * config.buffer.ports / 8));
    return config.mtu * packets / toByteRate(rate);
  }

 private:
  const Cluster& cluster_;
  const PortStates& states_;
  bool isPooled_ = false;
  std::vector<double> loads_;
  std::map<int, int> sendersAt_;
};

/// Every link that a message may take, with the chance that it does.
std::vector<Share> linksOfPair(const Cluster& cluster, const SpanPair& pair) {
  Router router(cluster);
  router.setOptions({.balancing = Balancing::Spray, .mayPoolLinks = false});
  std::vector<Share> all;
  router.setWatcher([&](int /*fromNic*/, int /*toNic*/, std::span<const Share> links) {
    all.assign(links.begin(), links.end());
  });
  router.connect(pair.fromNic, pair.toNic, 0);
  return all;
}

void blameTheWay(TestCheck& check, const TestRig& rig, const SpanPair& pair,
                 const std::vector<Share>& links) {
  const auto lengthOf = [&](Share link) {
    return rig.inventory.facility.lengthOfLink[linkOf(link.resource)];
  };
  const Share longest = std::ranges::max(links, {}, lengthOf);
  const Seconds switching = rig.cluster.hopLatency * pair.route.switches;
  const Seconds cables = pair.route.latency - switching;
  check.subject = checked::IdleLatency{pair.span, hostLatency, switching, cables};
  if (cables > switching) {
    check.cause = cause::Cables{cables, rig.cluster.idOf(longest.resource), lengthOf(longest)};
  } else {
    check.cause = cause::Switches{pair.route.switches, switching};
  }
  constexpr std::size_t mostShown = 256;
  check.culprit.links = {linkOf(longest.resource)};
  for (const Share& link : links) {
    if (check.culprit.links.size() < mostShown &&
        (cables <= switching || lengthOf(link) > lengthOf(longest) / 2))
      check.culprit.links.push_back(linkOf(link.resource));
  }
}

std::vector<Seconds> waitsBySeed(const std::vector<Share>& links,
                                 const std::vector<LoadedQueues>& bySeed) {
  std::vector<Seconds> waits(bySeed.size());
  for (int seed = 0; seed < countOf(bySeed); ++seed) {
    for (const auto [link, chance] : links) waits[seed] += bySeed[seed].waitAt(link) * chance;
  }
  return waits;
}

TestCheck loadedCheck(const TestRig& rig, const SpanPair& pair, const TestCheck& idle,
                      const std::vector<Share>& links, const std::vector<LoadedQueues>& bySeed) {
  const SeedRange range = SeedRange::of(waitsBySeed(links, bySeed));
  TestCheck check = idle;
  check.code = "loaded-" + nameOf(pair.span);
  check.subject = checked::LoadedLatency{pair.span, range.median};
  check.value += range.median.value();
  check.threshold = &setting::mostLoadedLatency;
  if (range.median.value() < idle.value) return check;
  const LoadedQueues& queues = bySeed[range.medianRun];
  const int worst = std::ranges::max(links, {}, [&](Share link) {
                      return queues.waitAt(link.resource);
                    }).resource;
  check.cause = cause::Queues{range.median, rig.cluster.idOf(worst)};
  check.culprit.links = {linkOf(worst)};
  return check;
}

}  // namespace

TestResult testLatency(const TestRig& rig) {
  const Cluster& cluster = rig.cluster;
  TestResult result{AcceptanceTest::Latency};
  const PortStates states(transportConfig(cluster, rig.inventory.facility, rig.settings));
  const std::vector<GpuPair> load =
      randomPairs(cluster, rig.firstGpus(cluster.gpuCount()), rig.settings.get(setting::seed));
  std::vector<LoadedQueues> bySeed;
  bySeed.reserve(rig.routings.size());
  for (const RoutingOptions& options : rig.routings)
    bySeed.emplace_back(rig, states, options, load);

  for (const SpanPair& pair : rig.spans) {
    TestCheck idle{
        .code = "idle-" + nameOf(pair.span),
        .subject = checked::LatencyInDomain{pair.span},
        .unit = Unit::Time,
        .value = ccl::traitsOf(Protocol::Simple).ringLocalHop.value(),
        .bound = Bound::AtMost,
        .threshold = pair.span == Span::Rooms ? &setting::mostRoomLatency : &setting::mostLatency};
    if (pair.fromNic < 0) {
      result.checks.push_back(idle);
      continue;
    }
    idle.value = (hostLatency + pair.route.latency).value();
    const std::vector<Share> links = linksOfPair(cluster, pair);
    blameTheWay(idle, rig, pair, links);
    for (const bool isUnderLoad : {false, true}) {
      result.checks.push_back(isUnderLoad ? loadedCheck(rig, pair, idle, links, bySeed) : idle);
      result.procedures.push_back({delivery::PairLatency{pair.span, rig.nicsOf(pair), isUnderLoad},
                                   Unit::Time, result.checks.back().value, Bound::AtMost});
    }
    result.procedures.back().underWorstSeed =
        idle.value + std::ranges::max(waitsBySeed(links, bySeed)).value();
  }
  return result;
}

}  // namespace weft

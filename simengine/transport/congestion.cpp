#include "simengine/transport/congestion.h"

#include <cmath>
#include <map>
#include <set>

#include "simengine/flow/solver.h"
#include "simengine/transport/back_pressure.h"
#include "simengine/transport/bursts.h"
#include "simengine/transport/contention.h"
#include "simengine/transport/hot_spots.h"
#include "simengine/transport/port_states.h"

namespace weft {
namespace {

/// What the slowest Ultra Ethernet flows get of full links between switches, where windows back off
/// from the queues that spraying leaves. Fitted to the first seed of htsim's four permutations.
constexpr double uecFabricEfficiency = 0.89;

/// Whose pauses are followed to the transfers that they hold up.
enum class Victims { OfUnlikeTransfers, All };

/// Then a victim ends no later than those that hold it up, so the last finish stays as it is.
bool areAllAlike(const FlowProblem& problem) {
  for (int i = 1; i < problem.transferCount(); ++i) {
    const Transfer& transfer = problem.transfer(i);
    if (transfer.size != problem.transfer(0).size || transfer.start != problem.transfer(0).start)
      return false;
  }
  return true;
}

class TransportModel {
 public:
  TransportModel(TransportConfig config, const Cluster& cluster, const Facility& facility)
      : states_(std::move(config)), bursts_(states_.config()), contention_(cluster) {
    if (facility.rooms == 1) return;
    for (const Link& link : cluster.fabric->links)
      leavesRoom_.push_back(facility.crossesRooms(link));
  }

  [[nodiscard]] const TransportConfig& config() const { return states_.config(); }
  [[nodiscard]] bool lacksHeadroom() const {
    return config().shortfallOn(config().neediestLink) > 0;
  }

  void charge(const Router& router, FlowProblem& problem, Victims victims) const {
    chargeLinks(router.cluster(), problem);
    if (!config().hasSwitches() ||
        (!config().isOnlyBackPressure && config().scheme != Scheme::Dcqcn))
      return;
    std::vector<std::pair<int, double>> factors;
    bool keepsPausing = false;
    std::map<DcqcnBursts::Port, const DcqcnBursts::Course*> courses;
    for (const ContendedPort& port : contention_.portsOf(router, problem)) {
      BurstCost cost{.pausedShare = 1, .keepsPausing = true};
      if (!config().isOnlyBackPressure) {
        const DcqcnBursts::Port kind = kindOf(router.cluster(), port);
        const DcqcnBursts::Course*& course = courses[kind];
        if (course == nullptr) course = &bursts_.courseOf(kind);
        cost = course->costOf(port.busy);
      }
      keepsPausing = keepsPausing || cost.keepsPausing;
      // A port that is hardly overloaded hardly builds a queue.
      const Seconds wasted =
          std::min(cost.idle + port.blocked * cost.pausedShare, port.busy - port.unhindered);
      factors.emplace_back(port.link, port.busy / (port.busy + wasted));
    }
    if (keepsPausing) {
      const bool limitsVictims = victims == Victims::All || !areAllAlike(problem);
      if (limitsVictims || lacksHeadroom()) chargePauses(router, problem, limitsVictims);
    }
    for (const auto& [link, factor] : factors) problem.scaleCapacity(link, factor);
  }

  /// What is lost whatever the traffic.
  void chargeLinks(const Cluster& cluster, FlowProblem& problem) const {
    const TransportConfig& own = config();
    const bool isUltraEthernet = own.scheme == Scheme::UltraEthernet;
    if (own.loss == 0 && own.badLinkLoss == 0 && !isUltraEthernet) return;
    // A repeated packet is fetched from memory again, so it takes PCIe too.
    const double goodput = own.retransmission.goodput(own.loss);
    for (int resource = cluster.pcieOut(0); resource < cluster.pcieOut(countOf(cluster.nics));
         ++resource)
      problem.scaleCapacity(resource, goodput);
    for (int link = 0; link < cluster.directedLinks(); ++link) {
      const bool isSprayedOn = isUltraEthernet && contention_.joinsSwitches(link);
      const double left =
          linkOf(link) == own.badLink
              ? own.retransmission.goodput(1 - (1 - own.loss) * (1 - own.badLinkLoss))
              : goodput;
      problem.scaleCapacity(link, left * (isSprayedOn ? uecFabricEfficiency : 1));
    }
  }

  /// The drops of paused links that lack headroom, and the victims of pauses that never end.
  void chargePauses(const Router& router, FlowProblem& problem, bool limitsVictims) const {
    const HotSpots spots(router, problem);
    std::vector<HotPort> pausing = spots.ports();
    std::erase_if(pausing, [&](const HotPort& port) {
      const BitRate rate = router.cluster().fabric->links[linkOf(port.link)].rate;
      return !spreadsPauses(states_.of(port.senders, rate));
    });
    if (pausing.empty()) return;
    const PauseSpread spread = spots.spreadPauses(pausing);
    for (const PausedLink& paused : spread.links) {
      const double dropped = headroomLoss(config(), paused.link, paused.pausedShare);
      if (dropped > 0)
        problem.scaleCapacity(paused.link, config().retransmission.goodput(
                                               headroomGaps(config(), paused.link, dropped)));
    }
    if (!limitsVictims) return;
    for (const Victim& victim : spread.victims)
      problem.limitRate(victim.transfer, victim.rateLimit);
  }

 private:
  [[nodiscard]] DcqcnBursts::Port kindOf(const Cluster& cluster, const ContendedPort& port) const {
    const int link = linkOf(port.link);
    return DcqcnBursts::Port{port.senders, cluster.fabric->links[link].rate,
                             !leavesRoom_.empty() && leavesRoom_[link]}
        .rounded();
  }

  PortStates states_;
  DcqcnBursts bursts_;
  ContentionFinder contention_;
  std::vector<bool> leavesRoom_;  ///< by link; empty in a single room
};

/// Copies of a cluster share one model, and with it what has been worked out.
struct SharedModel {
  std::shared_ptr<const TransportModel> model;

  void operator()(const Router& router, FlowProblem& problem) const {
    model->charge(router, problem, Victims::OfUnlikeTransfers);
  }
};

/// Every start and finish has all running flows balanced again. It knows no limit on a flow's rate.
bool canFollowPaths(const FlowProblem& problem, std::span<const RoutedTraffic::Flow> flows) {
  constexpr double mostWork = 8e6;
  constexpr double mostFinishes = 1000;  // later ones fall together
  if (flows.empty()) return false;
  std::set<double> starts;
  double paths = 0;
  for (int i = 0; i < countOf(flows); ++i) {
    starts.insert(problem.transfer(i).start);
    if (flows[i].fromNic >= 0 && flows[i].paths.empty()) return false;
    if (std::isfinite(problem.transfer(i).rateLimit)) return false;
    paths += countOf(flows[i].paths);
  }
  return paths * (countOf(starts) + std::min(paths, mostFinishes)) <= mostWork;
}

}  // namespace

CongestionModel congestionModelOf(const Cluster& cluster, const Facility& facility,
                                  const Settings& settings) {
  const bool losesPackets =
      settings.get(setting::loss) > 0 || settings.get(setting::badLinkLoss) > 0;
  if (cluster.transport == Transport::InfiniBand && !losesPackets &&
      settings.get(setting::congestion) != Congestion::Pfc)
    return {};
  TransportConfig config = transportConfig(cluster, facility, settings);
  if (config.neediestLink < 0) return {};
  return SharedModel{std::make_shared<TransportModel>(std::move(config), cluster, facility)};
}

SolvedTraffic solveFlows(const Router& router, FlowProblem problem,
                         std::span<const RoutedTraffic::Flow> flows, const CancelToken& cancel) {
  const Cluster& cluster = router.cluster();
  const auto* shared = cluster.congestion.target<SharedModel>();
  if (shared == nullptr) return solveLaidTraffic(router, std::move(problem), cancel);
  const TransportModel& model = *shared->model;
  if (!model.config().isOnlyBackPressure || !canFollowPaths(problem, flows)) {
    router.steer(problem, cancel);
    model.charge(router, problem, Victims::All);
    std::vector<double> finish = solveFinishTimes(problem, cancel);
    return {std::move(problem), std::move(finish), router.options(), router.poolsLinks()};
  }

  model.chargeLinks(cluster, problem);
  if (model.lacksHeadroom()) model.chargePauses(router, problem, false);
  std::vector<PathFlow> parts;
  std::vector<int> flowOfPart;
  for (int i = 0; i < countOf(flows); ++i) {
    for (const Path& path : flows[i].paths) {
      PathFlow part{{cluster.pcieOut(flows[i].fromNic)},
                    problem.transfer(i).size * path.share,
                    problem.transfer(i).start};
      part.links.insert(part.links.end(), path.links.begin(), path.links.end());
      part.links.push_back(cluster.pcieIn(flows[i].toNic));
      parts.push_back(std::move(part));
      flowOfPart.push_back(i);
    }
  }
  const bool hasLocalFlows =
      std::ranges::any_of(flows, [](const auto& flow) { return flow.paths.empty(); });
  std::vector<double> finish =
      hasLocalFlows ? solveFinishTimes(problem, cancel) : std::vector<double>(flows.size());
  for (const int flow : flowOfPart) finish[flow] = 0;
  const std::vector<double> ofParts = finishUnderBackPressure(problem.capacities(), parts, cancel);
  for (int i = 0; i < countOf(parts); ++i)
    finish[flowOfPart[i]] = std::max(finish[flowOfPart[i]], ofParts[i]);
  return {std::move(problem), std::move(finish), router.options(), router.poolsLinks()};
}

}  // namespace weft

#include "simengine/transport/congestion.h"

#include <set>

#include "simengine/flow/solver.h"
#include "simengine/transport/back_pressure.h"
#include "simengine/transport/hot_spots.h"
#include "simengine/transport/port_states.h"

namespace weft {
namespace {

/// What the slowest Ultra Ethernet flows get of full links between switches, where windows back off
/// from the queues that spraying leaves. Fitted to the first seed of htsim's four permutations.
constexpr double uecFabricEfficiency = 0.89;

class TransportModel {
 public:
  explicit TransportModel(TransportConfig given) : states_(std::make_shared<PortStates>(given)) {
    given.marking = markingOf({});
    given.hasNotificationClass = true;
    usualStates_ = std::make_shared<PortStates>(std::move(given));
  }

  [[nodiscard]] const TransportConfig& config() const { return states_->config(); }

  void operator()(const Router& router, FlowProblem& problem) const {
    chargeLinks(router.cluster(), problem);
    if (config().hasSwitches() && (config().isOnlyBackPressure || config().scheme == Scheme::Dcqcn))
      chargeQueues(router, problem, true);
  }

  /// What is lost whatever the traffic.
  void chargeLinks(const Cluster& cluster, FlowProblem& problem) const {
    const TransportConfig& own = config();
    // A repeated packet is fetched from memory again, so it takes PCIe too.
    const double goodput = own.retransmission.goodput(own.loss);
    for (int resource = cluster.pcieOut(0); resource < problem.resourceCount(); ++resource)
      problem.scaleCapacity(resource, goodput);
    const auto isSwitch = [&](int device) {
      return cluster.fabric->devices[device].role != Role::Server;
    };
    for (int link = 0; link < cluster.directedLinks(); ++link) {
      const bool isSprayedOn = own.scheme == Scheme::UltraEthernet &&
                               isSwitch(cluster.senderOn(link)) &&
                               isSwitch(cluster.receiverOn(link));
      const double left =
          linkOf(link) == own.badLink
              ? own.retransmission.goodput(1 - (1 - own.loss) * (1 - own.badLinkLoss))
              : goodput;
      problem.scaleCapacity(link, left * (isSprayedOn ? uecFabricEfficiency : 1));
    }
  }

  void chargeQueues(const Router& router, FlowProblem& problem, bool limitsVictims) const {
    const HotSpots spots(router, problem);
    std::vector<HotPort> pausing;
    std::vector<std::pair<int, double>> factors;
    for (const HotPort& port : spots.ports()) {
      const BitRate rate = router.cluster().fabric->links[linkOf(port.link)].rate;
      const PortState state = states_->of(port.senders, rate);
      if (spreadsPauses(state)) pausing.push_back(port);
      factors.emplace_back(
          port.link,
          std::min(1.0, state.throughput / usualStates_->of(port.senders, rate).throughput));
    }
    const PauseSpread spread = pausing.empty() ? PauseSpread() : spots.spreadPauses(pausing);
    for (const auto& [link, factor] : factors) problem.scaleCapacity(link, factor);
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
  std::shared_ptr<const PortStates> states_;
  std::shared_ptr<const PortStates> usualStates_;
};

/// Every start has all running flows balanced again.
bool canFollowPaths(const FlowProblem& problem, std::span<const RoutedTraffic::Flow> flows) {
  constexpr double mostWork = 2e7;
  std::set<double> starts;
  double paths = 0;
  for (int i = 0; i < countOf(flows); ++i) {
    if (flows[i].fromNic >= 0 && flows[i].paths.empty()) return false;
    paths += countOf(flows[i].paths);
    starts.insert(problem.transfer(i).start);
  }
  return paths * countOf(starts) <= mostWork;
}

}  // namespace

CongestionModel congestionModelOf(const Cluster& cluster, const Facility& facility,
                                  const Settings& settings) {
  const Settings own =
      settings.inTopics([](SettingTopic topic) { return topic == SettingTopic::Congestion; });
  if (own.stored().isEmpty()) return {};
  const auto changesTime = [&](const SettingSpec* spec) {
    return spec->topic == SettingTopic::Congestion && spec != &setting::incastSenders &&
           spec != &setting::trainingPriority && own.isSet(*spec) &&
           own.text(*spec) != Settings().text(*spec);
  };
  if (std::ranges::none_of(allSettings(), changesTime)) return {};
  TransportConfig config = transportConfig(cluster, facility, settings);
  if (config.neediestLink < 0) return {};
  return TransportModel(std::move(config));
}

SolvedTraffic solveFlows(const Router& router, FlowProblem problem,
                         std::span<const RoutedTraffic::Flow> flows, const CancelToken& cancel) {
  const Cluster& cluster = router.cluster();
  const auto* model = cluster.congestion.target<TransportModel>();
  if (model == nullptr || !model->config().isOnlyBackPressure || !canFollowPaths(problem, flows))
    return solveLaidTraffic(router, std::move(problem), cancel);

  model->chargeLinks(cluster, problem);
  if (model->config().shortfallOn(model->config().neediestLink) > 0)
    model->chargeQueues(router, problem, false);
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

#include "simengine/transport/hot_spots.h"

#include <cmath>
#include <map>

#include <queue>

namespace weft {
namespace {

/// Raises all rates together, and stops each at its first full resource or at its own limit.
class RisingRates {
 public:
  RisingRates(const FlowProblem& problem, const std::function<bool(int)>& counts)
      : problem_(problem),
        left_(problem.capacities()),
        weight_(left_.size()),
        users_(left_.size()),
        rates_(problem.transferCount(), -1) {
    for (int i = 0; i < problem.transferCount(); ++i) {
      const Transfer& transfer = problem.transfer(i);
      if (transfer.after >= 0) {
        rates_[i] = 0;
        continue;
      }
      stops_.emplace(transfer.rateLimit / transfer.weight, ~i);
      for (const auto [resource, share] : problem.footprint(i)) {
        weight_[resource] += share * transfer.weight;
        users_[resource].push_back(i);
      }
    }
    for (int resource = 0; resource < problem.resourceCount(); ++resource) {
      if (weight_[resource] > 0 && counts(resource))
        stops_.emplace(left_[resource] / weight_[resource], resource);
    }
  }

  std::vector<double> solve() {
    while (!stops_.empty()) {
      const auto [level, index] = stops_.top();
      stops_.pop();
      if (index < 0) {
        stop(~index, level);
      } else if (weight_[index] > 1e-12) {
        // A resource's level only rises, so a stale entry is put back where it belongs.
        if (const double current = left_[index] / weight_[index]; current > level * (1 + 1e-9)) {
          stops_.emplace(current, index);
        } else {
          for (const int user : users_[index]) stop(user, level);
        }
      }
    }
    return rates_;
  }

 private:
  using Stop = std::pair<double, int>;  ///< a level, and a resource or the complement of a transfer

  void stop(int transfer, double level) {
    if (rates_[transfer] >= 0) return;
    const double weight = problem_.transfer(transfer).weight;
    rates_[transfer] = level * weight;
    for (const auto [resource, share] : problem_.footprint(transfer)) {
      left_[resource] -= share * rates_[transfer];
      weight_[resource] -= share * weight;
    }
  }

  const FlowProblem& problem_;
  std::vector<double> left_;
  std::vector<double> weight_;
  std::vector<std::vector<int>> users_;
  std::vector<double> rates_;
  std::priority_queue<Stop, std::vector<Stop>, std::greater<>> stops_;
};

}  // namespace

HotSpots::HotSpots(const Router& router, const FlowProblem& problem)
    : cluster_(router.cluster()),
      problem_(problem),
      nodeOfDevice_(cluster_.fabric->devices.size(), -1) {
  for (int i = 0; i < countOf(cluster_.deviceOfSwitch); ++i)
    nodeOfDevice_[cluster_.deviceOfSwitch[i]] =
        router.poolsLinks() ? cluster_.graph->classOf(i) : i;
  // A receiver whose PCIe is full pauses its link, so that queue too stands in the switch.
  const auto isIntoHost = [&](int resource) {
    return resource >= cluster_.pcieOut(0) && (resource - cluster_.pcieOut(0)) % 2 == 1;
  };
  paces_ =
      fairRates([&](int resource) { return !leavesSwitch(resource) && !isIntoHost(resource); });
  rates_ = fairRates([&](int resource) { return !isIntoHost(resource); });

  loads_.resize(problem.resourceCount());
  std::vector<double> heldFlows(problem.resourceCount());
  std::vector<double> wanted(problem.resourceCount());
  for (int i = 0; i < problem.transferCount(); ++i) {
    for (const auto [resource, share] : problem.footprint(i)) {
      loads_[resource] += share * rates_[i];
      wanted[resource] += share * paces_[i];
      if (isHeldBack(i)) heldFlows[resource] += share * router.options().flowsPerConnection();
    }
  }
  for (int link = 0; link < cluster_.directedLinks(); ++link) {
    const double capacity = problem.capacities()[link];
    if (loads_[link] > capacity * (1 - 1e-6) && wanted[link] > capacity * 1.001 &&
        leavesSwitch(link))
      ports_.push_back({link, std::max(2, static_cast<int>(std::lround(heldFlows[link])))});
  }
}

std::vector<double> HotSpots::fairRates(const std::function<bool(int)>& counts) const {
  return RisingRates(problem_, counts).solve();
}

bool HotSpots::leavesSwitch(int resource) const {
  return resource < cluster_.directedLinks() && nodeOfDevice_[cluster_.senderOn(resource)] >= 0;
}

std::vector<std::pair<int, int>> HotSpots::linksBefore(int transfer,
                                                       const std::vector<bool>& isPausing) const {
  std::multimap<int, int> linksInto;
  std::vector<std::pair<int, int>> found;
  for (const Share& share : problem_.footprint(transfer)) {
    if (share.resource >= cluster_.directedLinks()) continue;
    if (isPausing[share.resource]) found.emplace_back(share.resource, share.resource);
    if (const int node = nodeOfDevice_[cluster_.receiverOn(share.resource)]; node >= 0)
      linksInto.emplace(node, share.resource);
  }
  const auto origins = std::ssize(found);
  for (std::size_t i = 0; i < found.size(); ++i) {
    const auto [link, origin] = found[i];
    const auto [first, end] = linksInto.equal_range(nodeOfDevice_[cluster_.senderOn(link)]);
    for (auto entry = first; entry != end; ++entry) found.emplace_back(entry->second, origin);
    linksInto.erase(first, end);
  }
  found.erase(found.begin(), found.begin() + origins);
  return found;
}

PauseSpread HotSpots::spreadPauses(const std::vector<HotPort>& pausing) const {
  struct Cause {
    int transfer = -1;  ///< the slowest of those that bring the pause
    int origin = 0;
  };
  const int links = cluster_.directedLinks();
  std::vector<bool> isPausing(links);
  for (const HotPort& port : pausing) isPausing[port.link] = true;
  std::vector<Cause> causes(links);
  for (int i = 0; i < problem_.transferCount(); ++i) {
    if (!isHeldBack(i)) continue;
    for (const auto& [link, origin] : linksBefore(i, isPausing)) {
      if (causes[link].transfer < 0 || rates_[i] < rates_[causes[link].transfer])
        causes[link] = {i, origin};
    }
  }

  PauseSpread spread;
  std::vector<double> carried(links);
  for (int i = 0; i < problem_.transferCount(); ++i) {
    Cause worst{i};
    for (const Share& share : problem_.footprint(i)) {
      if (share.resource >= links || causes[share.resource].transfer < 0) continue;
      if (rates_[causes[share.resource].transfer] < rates_[worst.transfer] * (1 - 1e-6))
        worst = causes[share.resource];
    }
    const double rate = rates_[worst.transfer];
    for (const auto [resource, share] : problem_.footprint(i)) {
      if (resource < links) carried[resource] += share * rate;
    }
    if (worst.transfer == i) continue;
    const Transfer& own = problem_.transfer(i);
    const Transfer& cause = problem_.transfer(worst.transfer);
    const double held = std::min(own.size, cause.size - rate * std::abs(own.start - cause.start));
    if (held > 0)
      spread.victims.push_back(
          {i, worst.origin, own.size / (held / rate + (own.size - held) / rates_[i])});
  }
  for (int link = 0; link < links; ++link) {
    const double idle = 1 - carried[link] / problem_.capacities()[link];
    if (causes[link].transfer >= 0 && idle > 1e-6)
      spread.links.push_back({link, causes[link].origin, idle});
  }
  return spread;
}

}  // namespace weft

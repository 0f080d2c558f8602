#include "model/io/import/tiers.h"

#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// Each switch's neighbouring switches within its network, sorted.
using SwitchPeers = std::vector<std::vector<int>>;

/// Numbers what can be reached from `queue` by its distance, on top of the starts' own heights.
std::vector<int> spreadHeights(const SwitchPeers& peers, std::vector<int> queue,
                               std::vector<int>& heights) {
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const int peer : peers[queue[i]]) {
      if (heights[peer] > 0) continue;
      heights[peer] = heights[queue[i]] + 1;
      queue.push_back(peer);
    }
  }
  return queue;
}

/// With no server in sight, the switches fall into two sides, and the larger one is the leaves.
void splitIntoSides(const SwitchPeers& peers, int start, std::vector<int>& heights) {
  heights[start] = 1;
  const std::vector<int> members = spreadHeights(peers, {start}, heights);
  const auto odd = std::ranges::count_if(members, [&](int i) { return heights[i] % 2 == 1; });
  const int leafParity = odd * 2 >= countOf(members) ? 1 : 0;
  for (const int i : members) heights[i] = heights[i] % 2 == leafParity ? 1 : 2;
}

/// A core joins spines that no one leaf joins. Otherwise it is a leaf whose servers are off.
bool isEmptyLeaf(const SwitchPeers& peers, const std::vector<int>& heights, int device) {
  const std::vector<int>& ofSpine = peers[peers[device].front()];
  const auto leaf = std::ranges::find_if(ofSpine, [&](int i) { return heights[i] == 1; });
  return leaf != ofSpine.end() && std::ranges::includes(peers[*leaf], peers[device]);
}

}  // namespace

void assignTiers(CablePlan& plan) {
  SwitchPeers peers(plan.devices.size());
  std::vector<int> heights(plan.devices.size());
  for (const PlanCable& cable : plan.cables) {
    for (const auto& [own, peer] : {std::pair(cable.lower.device, cable.upper.device),
                                    {cable.upper.device, cable.lower.device}}) {
      if (*plan.devices[own].isServer || plan.devices[own].network != cable.network) continue;
      if (*plan.devices[peer].isServer || plan.devices[peer].network != cable.network) {
        heights[own] = 1;
      } else {
        peers[own].push_back(peer);
      }
    }
  }
  std::vector<int> starts;
  for (int i = 0; i < countOf(plan.devices); ++i) {
    std::ranges::sort(peers[i]);
    peers[i].erase(std::unique(peers[i].begin(), peers[i].end()), peers[i].end());
    if (plan.devices[i].role) heights[i] = plan.devices[i].role == Role::Leaf ? 1 : 0;
    if (heights[i] == 1) starts.push_back(i);
  }
  spreadHeights(peers, starts, heights);
  // One switch's view of its neighbours may show nothing but spines.
  const auto isSpine = [&](int peer) { return plan.devices[peer].role == Role::Spine; };
  for (int i = 0; i < countOf(plan.devices); ++i) {
    if (heights[i] == 0 && std::ranges::any_of(peers[i], isSpine)) heights[i] = 1;
  }
  for (int i = 0; i < countOf(plan.devices); ++i) {
    PlanDevice& device = plan.devices[i];
    if (device.role) continue;
    if (heights[i] == 0) splitIntoSides(peers, i, heights);
    const bool isLeaf = heights[i] == 1 || (heights[i] == 3 && isEmptyLeaf(peers, heights, i));
    device.role = isLeaf ? Role::Leaf : heights[i] == 2 ? Role::Spine : Role::Core;
    plan.remark(RemarkKind::Guessed, "role", device.line,
                (isLeaf            ? Tr::tr("%1 is taken as a leaf, by its place in the wiring.")
                 : heights[i] == 2 ? Tr::tr("%1 is taken as a spine, by its place in the wiring.")
                                   : Tr::tr("%1 is taken as a core, by its place in the wiring."))
                    .arg(device.name));
  }
}

}  // namespace weft

#include "simengine/network/symmetry.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_map>

#include <QHash>

#include "model/core/integers.h"
#include "model/core/random.h"
#include "simengine/network/weak_points.h"

namespace weft {
namespace {

using Colours = std::vector<std::uint64_t>;

/// By device and by link.
WeakPoints weakPointsAmongSwitches(const Fabric& fabric, const std::vector<int>& links) {
  std::vector<int> between;
  std::vector<std::pair<int, int>> ends;
  for (const int link : links) {
    const int lower = fabric.links[link].lower.device;
    const int upper = fabric.links[link].upper.device;
    if (!isSwitch(fabric.devices[lower].role) || !isSwitch(fabric.devices[upper].role)) continue;
    between.push_back(link);
    ends.emplace_back(lower, upper);
  }
  WeakPoints weak = findWeakPoints(countOf(fabric.devices), ends);
  std::vector<bool> isBridge(fabric.links.size());
  for (int i = 0; i < countOf(between); ++i) isBridge[between[i]] = weak.isBridge[i];
  return {std::move(weak.isCutNode), std::move(isBridge)};
}

template <class ColourOf>
std::vector<std::vector<int>> classesByColour(const std::vector<int>& items, ColourOf colourOf) {
  std::unordered_map<std::uint64_t, int> classOf;
  std::vector<std::vector<int>> classes;
  for (const int item : items) {
    const auto [found, isNew] = classOf.try_emplace(colourOf(item), countOf(classes));
    if (isNew) classes.emplace_back();
    classes[found->second].push_back(item);
  }
  return classes;
}

}  // namespace

Symmetry findSymmetry(const Cluster& cluster, const Facility& facility,
                      const std::vector<int>& marks, const CancelToken& cancel) {
  const Fabric& fabric = *cluster.fabric;
  std::vector<int> devices = cluster.deviceOfSwitch;
  for (const Server& server : cluster.servers) devices.push_back(server.device);
  std::vector<int> links;
  for (int link = 0; link < countOf(fabric.links); ++link) {
    if (fabric.links[link].network == Network::Compute) links.push_back(link);
  }
  const WeakPoints weak = weakPointsAmongSwitches(fabric, links);

  Colours colours(fabric.devices.size());
  for (const int device : devices) {
    const Device& own = fabric.devices[device];
    colours[device] =
        hashCombine(hashCombine(qHash(own.part->id), marks.empty() ? 0 : marks[device]),
                    2 * static_cast<int>(own.role) + (weak.isCutNode[device] ? 1 : 0));
  }
  const auto kindOf = [&](int link) {
    return hashCombine(
        std::bit_cast<std::uint64_t>(fabric.links[link].rate.value()),
        (weak.isBridge[link] ? 2 : 0) + (facility.crossesRooms(fabric.links[link]) ? 1 : 0));
  };
  const auto classify = [&] {
    return Symmetry{classesByColour(devices, [&](int device) { return colours[device]; }),
                    classesByColour(links, [&](int link) {
                      const Link& ends = fabric.links[link];
                      return hashCombine(hashCombine(kindOf(link), colours[ends.lower.device]),
                                         colours[ends.upper.device]);
                    })};
  };

  // Each class costs several simulations, whose time grows with the links.
  const int mostClasses = std::clamp(100'000 / (countOf(links) + 1), 12, 64);
  for (Symmetry symmetry = classify();;) {
    cancel.throwIfCancelled();
    Colours next = colours;
    for (std::uint64_t& colour : next) colour = mixBits(colour);
    for (const int link : links) {
      const Link& ends = fabric.links[link];
      next[ends.lower.device] += hashCombine(kindOf(link), colours[ends.upper.device]);
      next[ends.upper.device] += hashCombine(kindOf(link), colours[ends.lower.device]);
    }
    colours = std::move(next);
    Symmetry finer = classify();
    if (finer.devices.size() == symmetry.devices.size()) return symmetry;
    if (countOf(finer.devices) + countOf(finer.links) > mostClasses) {
      symmetry.isExact = false;
      return symmetry;
    }
    symmetry = std::move(finer);
  }
}

}  // namespace weft

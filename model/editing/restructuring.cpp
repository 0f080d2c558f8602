#include "model/editing/restructuring.h"

#include <map>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
#include "model/editing/drawing.h"
#include "model/editing/item_edits.h"
#include "model/physical/fabric/ports.h"

namespace weft {
namespace {

/// The servers that have a link which names its NIC.
std::set<int> serversWithNamedNics(const Fabric& fabric) {
  std::set<int> servers;
  for (const Bundle& bundle : fabric.design.bundles) {
    const int first = fabric.devicesOf(bundle.lower).first;
    for (const DevicePair& pair : bundle.pairs) {
      if (pair.nic) servers.insert(first + pair.lower);
    }
  }
  return servers;
}

/// The links of `servers` name the NIC that they are on.
DevicePair pairOf(const Fabric& fabric, const Link& link, const std::set<int>& servers) {
  DevicePair pair{fabric.devices[link.lower.device].ordinal,
                  fabric.devices[link.upper.device].ordinal};
  if (servers.contains(link.lower.device) && isOnNic(fabric, link.lower))
    pair.nic = fabric.nicOf(link.lower, link.rate);
  return pair;
}

/// The bundle's links as lists between the pieces. A link joins an earlier list only if it then
/// still comes after every earlier link of both its devices, since ports are taken in order.
std::vector<Bundle> splitBundle(Design& design, const Fabric& fabric, const Bundle& bundle,
                                const ItemId& broken, const std::vector<ItemId>& pieces,
                                const std::set<int>& named) {
  std::vector<Bundle> lists;
  std::map<std::pair<ItemId, ItemId>, int> newestList;
  std::map<int, int> lastListOfDevice;
  const IndexRange range = fabric.linksOf(bundle.id);
  for (int i = range.first; i < range.end(); ++i) {
    const Link& link = fabric.links[i];
    DevicePair pair = pairOf(fabric, link, named);
    const ItemId lower =
        bundle.lower == broken ? pieces[std::exchange(pair.lower, 0)] : bundle.lower;
    const ItemId upper =
        bundle.upper == broken ? pieces[std::exchange(pair.upper, 0)] : bundle.upper;
    int& list = newestList.try_emplace({lower, upper}, -1).first->second;
    if (list < std::max(lastListOfDevice[link.lower.device], lastListOfDevice[link.upper.device])) {
      list = countOf(lists);
      lists.push_back(
          {design.newId(), lower, upper, bundle.network, Pattern::Explicit, 1, bundle.rate});
      lists.back().media = bundle.media;
    }
    lists[list].pairs.push_back(pair);
    lastListOfDevice[link.lower.device] = lastListOfDevice[link.upper.device] = list;
  }
  return lists;
}

/// A drawn block that holds just these groups, if there is one.
ItemId blockOfExactly(const Design& design, const std::vector<ItemId>& groups) {
  const ItemId block = design.group(groups.front())->block;
  const auto isMember = [&](const ItemId& id) { return design.group(id)->block == block; };
  return block.isDrawn() && std::ranges::all_of(groups, isMember) ? block : ItemId{};
}

}  // namespace

std::vector<ItemId> breakUp(Scenario& scenario, const Fabric& fabric, const ItemId& group) {
  Design& design = scenario.design;
  const Group whole = *design.group(group);
  if (whole.count < 2) throw InputError(Tr::tr("%1 is a single device already.").arg(whole.name));
  if (whole.count > mostDevicesToBreakUp) {
    throw InputError(
        Tr::tr("%1 has %2 devices; at most %3 can be broken up.")
            .arg(whole.name, formatCount(whole.count), formatCount(mostDevicesToBreakUp)));
  }
  const int firstDevice = fabric.devicesOf(group).first;
  std::vector<ItemId> ids;
  for (int ordinal = 0; ordinal < whole.count; ++ordinal) {
    Group piece{design.newId(), unusedName(design, fabric.deviceName(firstDevice + ordinal)),
                whole.role,     whole.network,
                whole.part,     1,
                whole.block};
    piece.instance = whole.instanceOf(ordinal);
    const auto follow = [&](RackMove& move) {
      if (move.group != group || move.ordinal != ordinal) return;
      move.group = piece.id;
      move.ordinal = 0;
    };
    std::ranges::for_each(design.moves, follow);
    std::ranges::for_each(design.floor.places, follow, &StatedPlace::rack);
    ids.push_back(piece.id);
    design.groups.insert(std::ranges::find(design.groups, group, &Group::id), std::move(piece));
  }
  const std::set<int> named = serversWithNamedNics(fabric);
  std::vector<Bundle> bundles;
  for (const Bundle& bundle : fabric.design.bundles) {
    if (bundle.lower != group && bundle.upper != group) {
      bundles.push_back(bundle);
      continue;
    }
    std::ranges::move(splitBundle(design, fabric, bundle, group, ids, named),
                      std::back_inserter(bundles));
  }
  design.bundles = std::move(bundles);
  removeItems(scenario, {group});
  return ids;
}

void repeatGroups(Scenario& scenario, const std::vector<ItemId>& groups, int times) {
  Design& design = scenario.design;
  if (groups.empty()) throw InputError(Tr::tr("Select the groups that make one pod."));
  ItemId block = blockOfExactly(design, groups);
  if (block.isNull()) {
    block = design.newId();
    design.blocks.push_back({block, "Pod"});
    for (const ItemId& id : groups) {
      Group& group = *design.group(id);
      if (!id.isDrawn())
        throw InputError(Tr::tr("%1 follows the requirements: change the number of GPUs instead.")
                             .arg(group.name));
      if (!group.block.isNull())
        throw InputError(Tr::tr("%1 is part of another pod already.").arg(group.name));
      group.block = block;
      group.perBlock = group.count;
      group.instance.reset();
    }
  }
  const int timesBefore = design.instancesOf(block);
  for (Bundle& bundle : design.bundles) {
    const Group& lower = *design.group(bundle.lower);
    const Group& upper = *design.group(bundle.upper);
    if (bundle.pattern != Pattern::Explicit || lower.block != block || upper.block != block)
      continue;
    // New instances get the first one's single links.
    std::vector<DevicePair> first = bundle.pairs;
    std::erase_if(first, [&](DevicePair pair) {
      return pair.lower >= lower.perBlock || pair.upper >= upper.perBlock;
    });
    if (1.0 * times * countOf(first) > limit::links)
      throw InputError(Tr::tr("That makes too many links."));
    const int kept = std::min(times, timesBefore);
    std::erase_if(bundle.pairs, [&](DevicePair pair) {
      return pair.lower >= kept * lower.perBlock || pair.upper >= kept * upper.perBlock;
    });
    for (int instance = timesBefore; instance < times; ++instance) {
      for (const DevicePair& pair : first) {
        bundle.pairs.push_back({pair.lower + instance * lower.perBlock,
                                pair.upper + instance * upper.perBlock, pair.nic});
      }
    }
  }
  for (Group& group : design.groups) {
    if (group.block != block || group.instance) continue;
    group.count =
        static_cast<int>(std::min(qint64{group.perBlock} * times, qint64{limit::devices} + 1));
  }
  requireExpandable(design, scenario.catalog);
}

ItemId addLink(Scenario& scenario, const Fabric& fabric, int firstDevice, int secondDevice) {
  if (firstDevice == secondDevice) throw InputError(Tr::tr("A device cannot be linked to itself."));
  const auto height = [&](int device) {
    return std::tuple(remotenessOf(fabric.devices[device].network),
                      tierOf(fabric.devices[device].role), device);
  };
  const auto [lower, upper] =
      std::minmax({firstDevice, secondDevice}, [&](int a, int b) { return height(a) < height(b); });
  Bundle single{.lower = fabric.groupOf(lower).id,
                .upper = fabric.groupOf(upper).id,
                .network = fabric.devices[upper].network,
                .pattern = Pattern::Explicit,
                .pairs = {{fabric.devices[lower].ordinal, fabric.devices[upper].ordinal}}};
  const auto rate = linkRate(fabric.design, fabric.catalog, single);
  if (!rate) {
    throw InputError(Tr::tr("%1 and %2 have no port speed in common.")
                         .arg(fabric.deviceName(lower), fabric.deviceName(upper)));
  }
  for (const int device : {lower, upper}) {
    const PortUse use = portUseFor(fabric.groupOf(device), single.network);
    if (portsInUse(fabric, {device, 1}, use, *rate) >=
        fabric.devices[device].part->ports(use, *rate))
      throw InputError(Tr::tr("%1 has no free port.").arg(fabric.deviceName(device)));
  }
  for (Bundle& list : scenario.design.bundles) {
    if (list.id.isDrawn() && list.pattern == Pattern::Explicit && !list.rate &&
        std::tie(list.lower, list.upper, list.network) ==
            std::tie(single.lower, single.upper, single.network)) {
      list.pairs.push_back(single.pairs.front());
      return list.id;
    }
  }
  return addBundle(scenario, single);
}

void removeLink(Scenario& scenario, const Fabric& fabric, int link) {
  const Port freed = fabric.links[link].lower;
  std::set<int> named = serversWithNamedNics(fabric);
  std::set<int> changed{fabric.links[link].bundle};
  // A server's later links would each move up a NIC, unless they name theirs.
  for (int i = link + 1; isOnNic(fabric, freed) && i < countOf(fabric.links); ++i) {
    const Link& later = fabric.links[i];
    if (later.lower.device != freed.device || !isOnNic(fabric, later.lower)) continue;
    named.insert(freed.device);
    changed.insert(later.bundle);
  }
  for (const int index : changed) {
    Bundle bundle = fabric.design.bundles[index];
    const IndexRange range = fabric.linksOfBundle[index];
    bundle.pattern = Pattern::Explicit;
    bundle.pairs.clear();
    for (int i = range.first; i < range.end(); ++i) {
      if (i != link) bundle.pairs.push_back(pairOf(fabric, fabric.links[i], named));
    }
    if (bundle.pairs.empty()) {
      removeItems(scenario, {bundle.id});
    } else {
      updateBundle(scenario, bundle);
    }
  }
}

}  // namespace weft

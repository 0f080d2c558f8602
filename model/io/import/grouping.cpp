#include "model/io/import/grouping.h"

#include <numeric>

#include <boost/pending/disjoint_sets.hpp>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

constexpr int mostImportedGroups = 1000;

/// Servers that lack a cable or two still belong with the others.
std::vector<int> nicClasses(const CablePlan& plan) {
  std::vector<int> nics(plan.devices.size());
  for (const PlanCable& cable : plan.cables) {
    for (const CableEnd* end : {&cable.lower, &cable.upper}) {
      if (cable.network == Network::Compute && plan.roleAt(*end) == Role::Server)
        ++nics[end->device];
    }
  }
  std::map<int, int> linksByCount;
  for (const int count : nics) linksByCount[count] += count;
  const int usual = commonest(linksByCount).first;
  for (int i = 0; i < countOf(nics); ++i) {
    if (nics[i] < usual && nics[i] * 2 >= usual) nics[i] = usual;
    if (!plan.devices[i].model.isEmpty()) nics[i] = 0;
  }
  return nics;
}

/// For each device, the first in `order` that compute links up to the tier `top` join it to.
std::vector<int> islandsUpTo(const CablePlan& plan, Role top, const std::vector<int>& order) {
  boost::disjoint_sets_with_storage<> sets(plan.devices.size());
  for (const PlanCable& cable : plan.cables) {
    const int upper = tierOf(plan.roleAt(cable.upper));
    if (cable.network == Network::Compute && upper <= tierOf(top) &&
        tierOf(plan.roleAt(cable.lower)) < upper) {
      sets.union_set(cable.lower.device, cable.upper.device);
    }
  }
  std::vector<int> firstOfSet(order.size(), -1);
  std::vector<int> islands(order.size());
  for (int rank = 0; rank < countOf(order); ++rank) {
    int& first = firstOfSet[sets.find_set(order[rank])];
    if (first < 0) first = rank;
    islands[order[rank]] = first;
  }
  return islands;
}

/// "leaf" for "leaf-1", "leaf-2" and so on, which a group of that name calls its devices too.
QString stemOfNumbered(const QString& name, int ordinal) {
  const QString suffix = u'-' + QString::number(ordinal + 1);
  return name.endsWith(suffix) ? name.chopped(suffix.size()) : QString();
}

/// Runs of numbered names, if the members consist of a few such runs; otherwise all as one.
std::vector<std::vector<int>> splitByStem(const CablePlan& plan, const std::vector<int>& members) {
  constexpr int mostRuns = 8;
  std::vector<std::vector<int>> runs;
  QString stem;
  for (const int device : members) {
    const QString& name = plan.devices[device].name;
    if (runs.empty() || stemOfNumbered(name, countOf(runs.back())) != stem) {
      stem = stemOfNumbered(name, 0);
      runs.emplace_back();
    }
    if (stem.isEmpty() || countOf(runs) > mostRuns) return {members};
    runs.back().push_back(device);
  }
  return runs;
}

void addGroup(Grouping& grouping, const CablePlan& plan, const std::vector<int>& members) {
  const PlanDevice& first = plan.devices[members.front()];
  Group group{.id = grouping.design.newId(),
              .role = *first.role,
              .network = *first.network,
              .count = countOf(members)};
  group.name = stemOfNumbered(first.name, 0);
  if (group.name.isEmpty() && group.count == 1) {
    group.name = first.name;
    group.instance = 0;
  } else if (group.name != stemOfNumbered(plan.devices[members.back()].name, group.count - 1) ||
             group.name.isEmpty()) {
    group.name = (group.network == Network::Compute ? QString() : nameOf(group.network) + u'-') +
                 nameOf(group.role);
  }
  const QString stem = group.name;
  for (int n = 2; std::ranges::count(grouping.design.groups, group.name, &Group::name) > 0; ++n) {
    group.name = stem + "-type" + QString::number(n);
  }
  grouping.design.groups.push_back(group);
  grouping.members.push_back(members);
}

/// How many each island holds, if all hold the same but for a smaller last one, and the islands
/// are the first of `expected`. `keys` is sorted by island.
std::optional<int> evenShare(const std::vector<int>& keys, const std::vector<int>& expected) {
  const auto each = static_cast<int>(std::ranges::count(keys, keys.front()));
  for (int i = 0; i < countOf(keys); ++i) {
    if (i / each >= countOf(expected) || keys[i] != expected[i / each]) return std::nullopt;
  }
  return each;
}

std::vector<int> withoutRepeats(std::vector<int> keys) {
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  return keys;
}

/// Makes blocks of the pods and zones where they are regular, which lets patterns describe them.
void addBlocks(Grouping& grouping, const std::vector<int>& pods, const std::vector<int>& zones) {
  Design& design = grouping.design;
  std::map<Role, int> groupWithRole;
  for (int i = 0; i < countOf(design.groups); ++i) {
    if (design.groups[i].network != Network::Compute) continue;
    if (!groupWithRole.emplace(design.groups[i].role, i).second) return;
  }
  if (!groupWithRole.contains(Role::Server) || !groupWithRole.contains(Role::Leaf)) return;
  const auto keysOf = [&](Role role, const std::vector<int>& islands) {
    std::vector<int> keys;
    for (const int device : grouping.members[groupWithRole[role]]) keys.push_back(islands[device]);
    return keys;
  };
  const auto place = [&](Role role, const ItemId& block, int each) {
    design.groups[groupWithRole[role]].block = block;
    design.groups[groupWithRole[role]].perBlock = each;
  };
  const std::vector<int> allPods = withoutRepeats(keysOf(Role::Leaf, pods));
  const auto servers = evenShare(keysOf(Role::Server, pods), allPods);
  const auto leaves = evenShare(keysOf(Role::Leaf, pods), allPods);
  if (allPods.size() < 2 || !servers || !leaves) return;
  Block pod{design.newId(), Tr::tr("Pod")};
  const std::vector<int> allZones = withoutRepeats(keysOf(Role::Leaf, zones));
  if (allZones.size() > 1 && groupWithRole.contains(Role::Spine)) {
    const auto spines = evenShare(keysOf(Role::Spine, zones), allZones);
    const auto leavesPerZone = evenShare(keysOf(Role::Leaf, zones), allZones);
    if (spines && leavesPerZone) {
      design.blocks.push_back({design.newId(), Tr::tr("Zone")});
      pod.parent = design.blocks.back().id;
      pod.perParent = ceilDiv(*leavesPerZone, *leaves);
      place(Role::Spine, pod.parent, *spines);
    }
  }
  design.blocks.push_back(pod);
  place(Role::Server, pod.id, *servers);
  place(Role::Leaf, pod.id, *leaves);
}

}  // namespace

Grouping groupDevices(const CablePlan& plan) {
  std::vector<int> order(plan.devices.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, naturallyBefore,
                           [&](int i) { return QStringView(plan.devices[i].name); });
  const std::vector<int> pods = islandsUpTo(plan, Role::Leaf, order);
  const std::vector<int> zones = islandsUpTo(plan, Role::Spine, order);
  const std::vector<int> nics = nicClasses(plan);
  std::map<std::tuple<Network, Role, int, QString>, std::vector<int>> alike;
  for (const int i : order) {
    const PlanDevice& device = plan.devices[i];
    alike[{*device.network, *device.role, -nics[i], device.model}].push_back(i);
  }
  if (countOf(alike) > mostImportedGroups) {
    throw InputError(Tr::tr("%1 has more than the limit of %2 kinds of device.")
                         .arg(plan.origin, formatCount(mostImportedGroups)));
  }

  Grouping grouping{.groupOf = order, .ordinalOf = order};
  for (auto& [kind, members] : alike) {
    if (std::get<Network>(kind) != Network::Compute) {
      for (const std::vector<int>& run : splitByStem(plan, members)) addGroup(grouping, plan, run);
      continue;
    }
    // Pod by pod, as ranks are placed; but names that are already a group's own keep their order.
    const auto runs = splitByStem(plan, members);
    if (runs.size() > 1 ||
        stemOfNumbered(plan.devices[members.back()].name, countOf(members) - 1).isEmpty()) {
      std::ranges::stable_sort(members, {}, [&](int i) { return std::pair(zones[i], pods[i]); });
    }
    addGroup(grouping, plan, members);
  }
  for (int group = 0; group < countOf(grouping.members); ++group) {
    for (int ordinal = 0; ordinal < countOf(grouping.members[group]); ++ordinal) {
      grouping.groupOf[grouping.members[group][ordinal]] = group;
      grouping.ordinalOf[grouping.members[group][ordinal]] = ordinal;
    }
  }
  addBlocks(grouping, pods, zones);
  return grouping;
}

}  // namespace weft

#include "model/editing/graft.h"

#include <algorithm>
#include <map>

#include "model/core/error.h"
#include "model/design/patterns.h"
#include "model/editing/drawing.h"
#include "model/editing/drawn_counts.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

void manageGroup(Scenario& scenario, const Group& group) {
  const Design& design = scenario.design;
  if ((group.network == Network::OutOfBand && isSwitch(group.role)) || design.isManaged(group.id))
    return;
  std::optional<std::pair<double, ItemId>> roomiest;
  for (const Group& access : design.groups) {
    const Part& part = scenario.catalog.at(access.part);
    if (access.network != Network::OutOfBand || access.role != Role::Leaf ||
        part.kind != PartKind::Switch)
      continue;
    double room = 1.0 * access.count * part.mainBank().cages;
    for (const Bundle& bundle : design.bundles)
      room -= bundle.upper == access.id ? linksAskedFor(design, bundle) : 0;
    if (!roomiest || room > roomiest->first) roomiest = {room, access.id};
  }
  try {
    if (roomiest) addBundle(scenario, proposeBundle(scenario, group.id, roomiest->second));
  } catch (const InputError&) {
    return;  // it has no management port, and a finding says so
  }
}

class Grafter {
 public:
  Grafter(Scenario& scenario, const Design& fresh, const std::set<Network>& networks,
          const std::set<Network>& withHosts)
      : scenario_(scenario),
        design_(scenario.design),
        old_(scenario.design),
        fresh_(fresh),
        networks_(networks),
        withHosts_(withHosts) {}

  void graft() {
    matchGroups();
    if (networks_.contains(Network::Compute)) takeBlocks();
    takeGroups();
    takeBundles();
    dropTheRest();
    followCounts(design_, old_);
    manageTheRest();
  }

 private:
  [[nodiscard]] bool isMatched(const ItemId& drawn) const {
    return std::ranges::any_of(groupIds_, [&](const auto& ids) { return ids.second == drawn; });
  }

  /// Those of the same name first, then the largest of each role.
  void matchGroups() {
    const Catalog& catalog = scenario_.catalog;
    std::vector<Group> bySize = fresh_.groups;
    std::ranges::stable_sort(bySize, std::greater(), &Group::count);
    for (const bool byName : {true, false}) {
      for (const Group& group : bySize) {
        if (groupIds_.contains(group.id)) continue;
        const Group* like = nullptr;
        for (const Group& drawn : old_.groups) {
          if (drawn.network == group.network && drawn.role == group.role &&
              catalog.at(drawn.part).kind == catalog.at(group.part).kind &&
              (!byName || (drawn.name == group.name && group.network != Network::Compute)) &&
              !isMatched(drawn.id) && (like == nullptr || drawn.count > like->count))
            like = &drawn;
        }
        if (like != nullptr) groupIds_[group.id] = like->id;
      }
    }
  }

  /// One pod is no block, where the drawing had none: its counts can then be typed.
  void takeBlocks() {
    const Block* drawn = old_.block(old_.group(groupIds_.at(sized::servers))->block);
    if (drawn != nullptr && drawn->id == sized::rack) drawn = old_.block(drawn->parent);
    const Block& pod = *fresh_.block(sized::pod);
    const bool isOnePod = drawn == nullptr && fresh_.instancesOf(pod.id) == 1 &&
                          pod.parent.isNull() && pod.enclosure == Enclosure::None;
    // Racks are packed by the id of their block.
    blockIds_[sized::rack] = sized::rack;
    for (const Block* block = &pod; block != nullptr && !isOnePod;
         block = fresh_.block(block->parent)) {
      blockIds_[block->id] = drawn != nullptr ? drawn->id : design_.newId();
      drawn = drawn != nullptr ? old_.block(drawn->parent) : nullptr;
    }
    for (Block block : fresh_.blocks) {
      block.id = blockIds_[block.id];
      block.parent = blockIds_[block.parent];
      if (block.id.isNull()) continue;
      const Block* was = old_.block(block.id);
      if (was != nullptr && was->enclosure == block.enclosure) block.name = was->name;
      std::erase_if(design_.blocks, [&](const Block& other) { return other.id == block.id; });
      design_.blocks.push_back(block);
    }
    design_.hasCoreRoom = fresh_.hasCoreRoom;
  }

  void takeGroups() {
    for (Group group : fresh_.groups) {
      const auto match = groupIds_.find(group.id);
      const bool isNew = match == groupIds_.end();
      const bool isHost = !isSwitch(group.role) && group.role != Role::Server;
      if (!networks_.contains(group.network) || (isHost && !withHosts_.contains(group.network)))
        continue;
      group.block = blockIds_[group.block];
      if (group.block.isNull()) group.perBlock = 1;
      if (isNew) {
        group.id = groupIds_[group.id] = design_.newId();
        group.name = unusedName(design_, group.name);
        design_.groups.push_back(group);
        continue;
      }
      Group& drawn = *design_.group(match->second);
      group.id = drawn.id;
      group.name = drawn.name;
      if (isHost) group.part = drawn.part;
      drawn = group;
    }
  }

  /// A host has no more ports because there are more switches.
  void keepLinksOfHosts(Bundle& bundle) const {
    const Group& was = *old_.group(bundle.upper);
    if (bundle.pattern != Pattern::Mesh || design_.group(was.id)->count == was.count) return;
    bundle.pattern = bundle.network == Network::OutOfBand ? Pattern::Fill : Pattern::Spread;
    bundle.links *= old_.devicesPerInstance(was, old_.commonBlock(*old_.group(bundle.lower), was));
  }

  void takeBundles() {
    std::vector<Bundle> taken;
    for (Bundle bundle : fresh_.bundles) {
      if (!networks_.contains(bundle.network) || !groupIds_.contains(bundle.lower) ||
          !groupIds_.contains(bundle.upper))
        continue;
      bundle.lower = groupIds_[bundle.lower];
      bundle.upper = groupIds_[bundle.upper];
      const bool isOfNodes = design_.group(bundle.lower)->role == Role::Storage;
      const auto like = std::ranges::find_if(design_.bundles, [&](const Bundle& drawn) {
        const bool isData =
            drawn.network != Network::OutOfBand && bundle.network != Network::OutOfBand;
        return drawn.lower == bundle.lower && drawn.upper == bundle.upper &&
               (drawn.network == bundle.network || (isOfNodes && isData));
      });
      if (like != design_.bundles.end()) {
        bundle.id = like->id;
        bundle.media = like->media;
        design_.bundles.erase(like);
      } else if (bundle.network != Network::Frontend || !bundle.id.text.startsWith("oob.")) {
        // The checks know management that rides on the front end by its id.
        bundle.id = design_.newId();
      }
      taken.push_back(bundle);
    }
    for (Bundle& drawn : design_.bundles) {
      if (!networks_.contains(drawn.network)) continue;
      const Group& lower = *design_.group(drawn.lower);
      const bool isGuest = drawn.network == Network::Compute && lower.network != Network::Compute;
      const bool isReplaced =
          isSwitch(lower.role) || lower.role == Role::Server ||
          std::ranges::any_of(taken, [&](const Bundle& bundle) {
            return bundle.lower == lower.id &&
                   (bundle.network == Network::OutOfBand) == (drawn.network == Network::OutOfBand);
          });
      if (!isGuest && isMatched(lower.id) && isReplaced) {
        dropped_.push_back(drawn.id);
      } else if (!isSwitch(lower.role)) {
        keepLinksOfHosts(drawn);
      }
    }
    // The compute network takes its ports first.
    design_.bundles.insert(
        networks_.contains(Network::Compute) ? design_.bundles.begin() : design_.bundles.end(),
        taken.begin(), taken.end());
  }

  void dropTheRest() {
    for (const Group& drawn : old_.groups) {
      const bool isKeptHost = !isSwitch(drawn.role) && drawn.role != Role::Server;
      if (networks_.contains(drawn.network) && !isKeptHost && !isMatched(drawn.id))
        dropped_.push_back(drawn.id);
    }
    // Leaves that were sized for hosts which the drawing does not have.
    for (const Bundle& bundle : fresh_.bundles) {
      if (groupIds_.contains(bundle.lower) || !groupIds_.contains(bundle.upper)) continue;
      const ItemId& leaves = groupIds_[bundle.upper];
      if (old_.group(leaves) == nullptr &&
          std::ranges::count(design_.bundles, leaves, &Bundle::upper) == 0)
        dropped_.push_back(leaves);
    }
    removeItems(scenario_, dropped_);
    for (bool hasDropped = true; hasDropped;) {
      const Design seen{.blocks = design_.blocks, .groups = design_.groups};
      hasDropped = std::erase_if(design_.blocks, [&](const Block& block) {
                     return seen.instancesOf(block.id) == 0;
                   }) > 0;
    }
  }

  /// New switches are managed if the old ones were.
  void manageTheRest() {
    const bool wereManaged = std::ranges::any_of(old_.groups, [&](const Group& group) {
      return isSwitch(group.role) && group.network != Network::OutOfBand &&
             old_.isManaged(group.id);
    });
    for (const Group& group : std::vector(design_.groups)) {
      if (networks_.contains(Network::OutOfBand) ||
          (wereManaged && old_.group(group.id) == nullptr))
        manageGroup(scenario_, group);
    }
  }

  Scenario& scenario_;
  Design& design_;
  const Design old_;
  const Design& fresh_;
  const std::set<Network>& networks_;
  const std::set<Network>& withHosts_;
  std::map<ItemId, ItemId> groupIds_;  ///< in the drawing, by those in `fresh_`
  std::map<ItemId, ItemId> blockIds_;  ///< likewise; null for a block that is not taken
  std::vector<ItemId> dropped_;
};

}  // namespace

void graftNetworks(Scenario& scenario, const Design& fresh, const std::set<Network>& networks,
                   const std::set<Network>& withHosts) {
  Grafter(scenario, fresh, networks, withHosts).graft();
}

void manageTheUnmanaged(Scenario& scenario) {
  for (const Group& group : std::vector(scenario.design.groups)) manageGroup(scenario, group);
}

}  // namespace weft

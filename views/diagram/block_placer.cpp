#include "views/diagram/block_placer.h"

#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

constexpr int computeTiers = 4;

/// One instance of a block, or the whole design.
struct BlockUnit {
  struct Member {
    int group;
    IndexRange devices;
  };

  const Block* block = nullptr;
  int instance = 0;
  std::array<std::vector<Member>, computeTiers> rows;
  std::vector<BlockUnit> inner;
  std::array<double, computeTiers> innerDevices{};  ///< in each tier; a rack counts as one
  std::array<double, computeTiers> devices{};       ///< with its own
  std::optional<Member> firstServers;

  [[nodiscard]] double weight() const { return std::ranges::max(devices); }
};

class BlockPlacer {
 public:
  BlockPlacer(const Design& design, const std::vector<int>& groups, Arrangement& arrangement)
      : design_(design), arrangement_(arrangement) {
    for (const int index : groups) {
      const Group& group = design.groups[index];
      if (arrangement.groups[index].hostsPerRack > 0) rackBlocks_.insert(group.block);
      for (int first = 0; first < group.count; first += group.perInstance()) {
        const int instance = group.block.isNull() ? 0 : group.instanceOf(first);
        members_[{group.block, instance}].push_back(
            {index, {first, std::min(group.perInstance(), group.count - first)}});
      }
    }
    for (const Block& block : design.blocks) instances_[block.id] = design.instancesOf(block.id);
  }

  BlockUnit gather(const Block* block, int instance) {
    BlockUnit unit{block, instance};
    const ItemId id = block != nullptr ? block->id : ItemId{};
    for (const Block& inner : design_.blocks) {
      if (inner.parent != id) continue;
      const int all = instances_[inner.id];
      const int first = block == nullptr ? 0 : instance * inner.perParent;
      const int end = block == nullptr ? all : std::min(all, first + inner.perParent);
      for (int i = first; i < end; ++i) {
        BlockUnit held = gather(&inner, i);
        if (held.weight() == 0) continue;
        for (int tier = 0; tier < computeTiers; ++tier)
          unit.innerDevices.at(tier) += held.devices.at(tier);
        if (!unit.firstServers) unit.firstServers = held.firstServers;
        unit.inner.push_back(std::move(held));
      }
    }
    unit.devices = unit.innerDevices;
    for (const BlockUnit::Member& member : members_[{id, instance}]) {
      const int tier = tierOf(design_.groups[member.group].role);
      unit.rows.at(tier).push_back(member);
      unit.devices.at(tier) += unitsOf(member);
      if (tier == 0 && !unit.firstServers) unit.firstServers = member;
    }
    return unit;
  }

  void place(const BlockUnit& unit, double left, double right, int level) {
    if (isFramed(unit)) {
      const double margin = std::min((right - left) * 0.04, 18.0);
      addFrame(unit, left + margin * 0.45, right - margin * 0.45, level++);
      left += margin;
      right -= margin;
    }
    // A row that inner blocks use too goes beside them; any other spans them.
    double beside = 0;
    for (int tier = 0; tier < computeTiers; ++tier) {
      if (unit.innerDevices.at(tier) > 0) beside = std::max(beside, claimOfRow(unit.rows.at(tier)));
    }
    double weights = 0;
    for (const BlockUnit& held : unit.inner) weights += held.weight();
    const double innerWidth =
        beside > 0 ? (right - left) * claimOf(weights) / (claimOf(weights) + beside) : right - left;
    double x = left;
    for (const BlockUnit& held : unit.inner) {
      const double width = innerWidth * held.weight() / weights;
      place(held, x, x + width, level);
      x += width;
    }
    for (int tier = 0; tier < computeTiers; ++tier)
      placeRow(unit.rows.at(tier), unit.innerDevices.at(tier) > 0 ? x : left, right);
  }

 private:
  [[nodiscard]] double unitsOf(const BlockUnit::Member& member) const {
    return 1.0 * member.devices.count / std::max(1, arrangement_.groups[member.group].hostsPerRack);
  }

  [[nodiscard]] double claimOfRow(const std::vector<BlockUnit::Member>& row) const {
    double claim = 0;
    for (const BlockUnit::Member& member : row) claim += claimOf(unitsOf(member));
    return claim;
  }

  [[nodiscard]] bool isFramed(const BlockUnit& unit) const {
    return unit.block != nullptr && !rackBlocks_.contains(unit.block->id) &&
           makesZones(*unit.block, instances_.at(unit.block->id));
  }

  void addFrame(const BlockUnit& unit, double left, double right, int level) {
    constexpr std::array roles{Role::Server, Role::Leaf, Role::Spine, Role::Core};
    Frame frame{
        .kind = unit.block->enclosure == Enclosure::Room ? Frame::Kind::Room : Frame::Kind::Block,
        .name = blockTitle(*unit.block),
        .number = unit.instance + 1,
        .level = level};
    for (int tier = 0; tier < computeTiers; ++tier) {
      const Lane& lane = arrangement_.computeLane(roles.at(tier));
      if (unit.devices.at(tier) > 0)
        frame.rect |= QRectF(left, lane.rowTop, right - left, lane.rowHeight);
    }
    if (unit.firstServers) {
      frame.serverGroup = design_.groups[unit.firstServers->group].id;
      frame.firstServer = unit.firstServers->devices.first;
    }
    arrangement_.frames.push_back(frame);
  }

  void placeRow(const std::vector<BlockUnit::Member>& row, double left, double right) {
    const double claims = claimOfRow(row);
    double x = left;
    for (const BlockUnit::Member& member : row) {
      const double width = (right - left) * claimOf(unitsOf(member)) / claims;
      arrangement_.groups[member.group].cells.push_back({member.devices, x, x + width});
      x += width;
    }
  }

  const Design& design_;
  Arrangement& arrangement_;
  std::map<std::pair<ItemId, int>, std::vector<BlockUnit::Member>> members_;
  std::map<ItemId, int> instances_;
  std::set<ItemId> rackBlocks_;
};

}  // namespace

QString blockTitle(const Block& block) {
  if (block.enclosure == Enclosure::Room) return Tr::tr("Hall");
  if (block.enclosure == Enclosure::Rack) return Tr::tr("Rack");
  if (block.id == sized::zone) return Tr::tr("Zone");
  return block.id == sized::pod ? Tr::tr("Pod") : block.name;
}

bool makesZones(const Block& block, int instances) {
  return block.enclosure == Enclosure::Room ||
         (instances > 1 && (block.parent.isNull() || block.perParent > 1));
}

double claimOf(double devices) {
  constexpr double few = 8;
  return devices <= few ? devices : std::sqrt(few * devices);
}

void placeInBlocks(const Design& design, const std::vector<int>& groups, double left, double right,
                   Arrangement& arrangement) {
  BlockPlacer placer(design, groups, arrangement);
  placer.place(placer.gather(nullptr, 0), left, right, 0);
}

}  // namespace weft

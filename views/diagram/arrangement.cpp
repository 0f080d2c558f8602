#include "views/diagram/arrangement.h"

#include <algorithm>

#include "model/core/integers.h"
#include "views/diagram/block_placer.h"
#include "views/diagram/viewport.h"

namespace weft {
namespace {

bool isComputeSwitch(const Group& group) {
  return group.network == Network::Compute && isSwitch(group.role);
}

/// Returns how many there are, and marks the groups that they share evenly.
int findPlanes(const Design& design, std::vector<PlacedGroup>& groups) {
  const auto fromServers = std::ranges::find_if(design.bundles, [&](const Bundle& bundle) {
    return bundle.planes > 1 && bundle.network == Network::Compute &&
           design.group(bundle.lower)->role == Role::Server;
  });
  if (fromServers == design.bundles.end()) return 1;
  const int planes = fromServers->planes;
  bool isAnyShared = false;
  for (PlacedGroup& placed : groups) {
    const Group& group = placed.group;
    const bool isReached = std::ranges::any_of(design.bundles, [&](const Bundle& bundle) {
      return bundle.upper == group.id && bundle.planes % planes == 0;
    });
    if (!isComputeSwitch(group) || !isReached || group.perInstance() % planes != 0 ||
        group.count % group.perInstance() != 0)
      continue;
    isAnyShared = true;
    placed.planes = planes;
    if (group.id == fromServers->upper && fromServers->pattern == Pattern::Rail &&
        group.perInstance() == fromServers->links && group.perInstance() > planes &&
        group.count > group.perInstance())
      placed.rails = group.perInstance() / planes;
  }
  return isAnyShared ? planes : 1;
}

std::vector<int> stridesOf(const Design& design, const PlacedGroup& placed) {
  const Group& group = placed.group;
  const int perPlane = group.count / placed.planes;
  std::vector<int> strides{1};
  const auto add = [&](qint64 stride) {
    if (stride > strides.back() && stride < perPlane) strides.push_back(static_cast<int>(stride));
  };
  qint64 stride = placed.rails > 0 ? 1 : group.perInstance() / placed.planes;
  const int most = placed.rails > 0 ? perPlane / placed.rails : perPlane;
  for (const Block* block = design.block(group.block); block != nullptr && stride < most;
       block = design.block(block->parent)) {
    add(stride);
    stride *= block->perParent;
  }
  if (placed.rails > 0 && most % strides.back() != 0) strides.resize(1);
  add(most);
  if (perPlane > 1) strides.push_back(perPlane);
  if (placed.planes > 1) strides.push_back(group.count);
  return strides;
}

/// One cell for each of the groups, or for each one's share of a plane.
void shareRow(const std::vector<PlacedGroup*>& row, double left, double right, int plane,
              double (*claim)(double devices)) {
  double claims = 0;
  for (const PlacedGroup* placed : row) claims += claim(placed->group.count);
  double x = left;
  for (PlacedGroup* placed : row) {
    const int count = placed->group.count / placed->planes;
    const double width = (right - left) * claim(placed->group.count) / claims;
    placed->cells.push_back({{plane * count, count}, x, x + width});
    x += width;
  }
}

template <class Test>
std::vector<PlacedGroup*> groupsWhere(Arrangement& arrangement, Test test) {
  std::vector<PlacedGroup*> found;
  for (PlacedGroup& placed : arrangement.groups) {
    if (test(placed)) found.push_back(&placed);
  }
  return found;
}

/// Switches that belong to no plane stand to the right of them all.
void placePlanes(Arrangement& arrangement, double left, double right) {
  const auto rowOf = [&](Role role, bool isInPlanes) {
    return groupsWhere(arrangement, [&](const PlacedGroup& placed) {
      return isComputeSwitch(placed.group) && placed.group.role == role &&
             (placed.planes > 1) == isInPlanes;
    });
  };
  constexpr std::array roles{Role::Leaf, Role::Spine, Role::Core};
  const bool hasOthers =
      std::ranges::any_of(roles, [&](Role role) { return !rowOf(role, false).empty(); });
  const double pitch = (right - left) * (hasOthers ? 0.8 : 1) / arrangement.planes;
  const double margin = std::min(pitch * 0.04, 18.0);
  for (int plane = 0; plane < arrangement.planes; ++plane) {
    const double x = left + plane * pitch;
    Frame frame{.kind = Frame::Kind::Plane, .number = plane + 1};
    for (const Role role : roles) {
      const std::vector<PlacedGroup*> row = rowOf(role, true);
      const Lane& lane = arrangement.computeLane(role);
      if (!row.empty())
        frame.rect |= QRectF(x + margin * 0.45, lane.rowTop, pitch - margin * 0.9, lane.rowHeight);
      shareRow(row, x + margin, x + pitch - margin, plane, claimOf);
    }
    arrangement.frames.push_back(frame);
  }
  for (const Role role : roles)
    shareRow(rowOf(role, false), left + pitch * arrangement.planes, right, 0, claimOf);
}

/// A few devices huddle in the middle of the page.
double widthOfCompute(const Arrangement& arrangement) {
  constexpr double widestPitch = 170;
  std::map<Role, int> devices;
  int most = 1;
  for (const PlacedGroup& placed : arrangement.groups) {
    if (laneNetworkOf(placed.group) != Network::Compute) continue;
    most = std::max(most, devices[placed.group.role] +=
                          ceilDiv(placed.group.count, std::max(1, placed.hostsPerRack)));
  }
  return std::min(nominalPage.width(), widestPitch * most + 40);
}

void placeCompute(const Design& design, Arrangement& arrangement) {
  const double half = widthOfCompute(arrangement) / 2;
  std::vector<int> inBlocks;
  for (int i = 0; i < countOf(design.groups); ++i) {
    const Group& group = design.groups[i];
    if (laneNetworkOf(group) == Network::Compute &&
        (arrangement.planes == 1 || !isSwitch(group.role)))
      inBlocks.push_back(i);
  }
  if (arrangement.planes > 1) placePlanes(arrangement, -half, half);
  const bool hasRooms = std::ranges::any_of(
      design.blocks, [](const Block& block) { return block.enclosure == Enclosure::Room; });
  const Lane& servers = arrangement.computeLane(Role::Server);
  const double margin = hasRooms ? 0 : 12;
  if (!hasRooms && servers.state == Lane::State::Filled) {
    arrangement.frames.push_back(
        {Frame::Kind::Site, {6 - half, servers.rowTop, 2 * half - 12, servers.rowHeight}});
  }
  placeInBlocks(design, inBlocks, margin - half, half - margin, arrangement);
}

void placeSideNetworks(Arrangement& arrangement) {
  for (const Lane& lane : arrangement.lanes) {
    if (lane.network == Network::Compute || lane.state != Lane::State::Filled) continue;
    for (const bool isSecond : {false, true}) {
      const std::vector<PlacedGroup*> row =
          groupsWhere(arrangement, [&](const PlacedGroup& placed) {
            return laneNetworkOf(placed.group) == lane.network &&
                   isInSecondRow(placed.group) == isSecond;
          });
      const double half = std::min(lane.area.width(), 300.0 * countOf(row)) / 2;
      shareRow(row, lane.area.center().x() - half, lane.area.center().x() + half, 0,
               [](double /*devices*/) { return 1.0; });
      for (PlacedGroup* placed : row)
        placed->bounds = {0, isSecond ? lane.secondRowTop : lane.rowTop, 0, lane.rowHeight};
    }
  }
}

/// Moves the group by what the user has dragged, and works out its bounds.
void settle(PlacedGroup& placed, const Layout& layout, double height) {
  const auto moved = layout.offsets.find(placed.group.id);
  const QPointF offset = moved != layout.offsets.end() ? moved->second : QPointF();
  const double shift = std::clamp(offset.x(), -nominalPage.width(), nominalPage.width());
  for (GroupCell& cell : placed.cells) {
    cell.left += shift;
    cell.right += shift;
  }
  const double lowest = std::max(0.0, height - placed.bounds.height());
  if (offset.y() != 0)
    placed.bounds.moveTop(std::clamp(placed.bounds.top() + offset.y(), 0.0, lowest));
  const double slack = std::max(0.0, placed.span({0, 1}).width() - widestNode) / 2;
  placed.bounds = placed.span({0, placed.group.count}).adjusted(slack, 0, -slack, 0);
}

int zoneTitleLines(const Design& design, const Arrangement& arrangement) {
  int lines = 0;
  bool hasRooms = false;
  for (const Block& block : design.blocks) {
    hasRooms = hasRooms || block.enclosure == Enclosure::Room;
    if (arrangement.hasRacks && block.enclosure == Enclosure::Rack) continue;
    if (makesZones(block, design.instancesOf(block.id))) ++lines;
  }
  return std::clamp(lines + (arrangement.planes > 1 && !hasRooms ? 1 : 0), 1, 2);
}

}  // namespace

const PlacedGroup* Arrangement::find(const ItemId& id) const {
  const auto found = indexOfGroup.find(id);
  return found == indexOfGroup.end() ? nullptr : &groups[found->second];
}

int Arrangement::halls() const {
  return static_cast<int>(std::ranges::count(frames, Frame::Kind::Room, &Frame::kind));
}

const Lane& Arrangement::computeLane(Role role) const {
  return lanes.at(tierOf(Role::Core) - tierOf(role));
}

Arrangement arrange(const Scenario& scenario, const std::set<Network>& hidden, double height,
                    bool offersEmptyLanes) {
  const Design& design = scenario.design;
  Arrangement result;
  for (const Group& group : design.groups) {
    PlacedGroup& placed = result.groups.emplace_back(PlacedGroup{group});
    const Block* block = design.block(group.block);
    const Part* part = scenario.catalog.find(group.part);
    if (block != nullptr) placed.blockTitle = blockTitle(*block);
    if (block == nullptr || block->enclosure != Enclosure::Rack || part == nullptr ||
        !part->server || !part->server->rack || group.instance)
      continue;
    placed.hostsPerRack = group.perInstance();
    result.hasRacks = true;
  }
  result.planes = findPlanes(design, result.groups);
  result.lanes = layLanes(design, {height, hidden, offersEmptyLanes, result.planes > 1,
                                   result.hasRacks, zoneTitleLines(design, result)});
  placeCompute(design, result);
  placeSideNetworks(result);

  result.bounds = {-nominalPage.width() / 2, 0, nominalPage.width(), height};
  result.finestPitch = nominalPage.width();
  for (int i = 0; i < countOf(result.groups); ++i) {
    PlacedGroup& placed = result.groups[i];
    if (placed.cells.empty()) continue;
    if (laneNetworkOf(placed.group) == Network::Compute) {
      const Lane& lane = result.computeLane(placed.group.role);
      placed.bounds = {0, lane.rowTop, 0, lane.rowHeight};
    }
    settle(placed, scenario.layout, height);
    placed.strides = stridesOf(design, placed);
    result.bounds |= placed.bounds;
    result.finestPitch = std::min(
        result.finestPitch, placed.span({0, 1}).width() * (isSwitch(placed.group.role) ? 1 : 2));
    result.indexOfGroup[placed.group.id] = i;
  }
  return result;
}

}  // namespace weft

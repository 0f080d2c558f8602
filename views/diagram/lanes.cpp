#include "views/diagram/lanes.h"

#include <algorithm>
#include <map>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/diagram/viewport.h"

namespace weft {
namespace {

constexpr std::array sideNetworks{Network::Storage, Network::Frontend, Network::OutOfBand};
constexpr double pageLeft = -nominalPage.width() / 2;

/// How many groups each row of each lane has.
struct Census {
  std::map<Role, int> computeDevices;
  std::map<Network, std::array<int, 2>> sideGroups;

  Census(const Design& design, const std::set<Network>& hidden) {
    for (const Group& group : design.groups) {
      const Network network = laneNetworkOf(group);
      if (network == Network::Compute) {
        computeDevices[group.role] += group.count;
      } else if (!hidden.contains(network)) {
        ++sideGroups[network].at(isInSecondRow(group) ? 1 : 0);
      }
    }
  }
  [[nodiscard]] bool has(Role role) const { return computeDevices.contains(role); }
  [[nodiscard]] bool isUnfinished(const Design& design) const {
    if (!has(Role::Server) || !has(Role::Leaf) || design.bundles.empty()) return true;
    return !design.isSized && !has(Role::Spine) && computeDevices.at(Role::Leaf) > 2;
  }
};

/// Side by side, each as wide as its fuller row needs.
void addSideLanes(const Census& census, const Lane& band, std::vector<Lane>& lanes) {
  constexpr double gap = 24;
  const auto weightOf = [](const std::array<int, 2>& rows) {
    return std::clamp<double>(std::max(rows[0], rows[1]), rows[0] > 0 ? 2 : 1.3, 8);
  };
  double total = 0;
  for (const auto& [network, rows] : census.sideGroups) total += weightOf(rows);
  const double room = nominalPage.width() - gap * (countOf(census.sideGroups) - 1);
  double left = pageLeft;
  for (const Network network : sideNetworks) {
    if (!census.sideGroups.contains(network)) continue;
    Lane& lane = lanes.emplace_back(band);
    lane.network = network;
    lane.area.setLeft(left);
    lane.area.setWidth(room * weightOf(census.sideGroups.at(network)) / total);
    left = lane.area.right() + gap;
  }
}

void addEmptySideLanes(const std::vector<Network>& missing, const Lane& strip,
                       std::vector<Lane>& lanes) {
  for (int i = 0; i < countOf(missing); ++i) {
    Lane& lane = lanes.emplace_back(strip);
    lane.network = missing[i];
    lane.area.setWidth(nominalPage.width() / countOf(missing));
    lane.area.moveLeft(pageLeft + i * lane.area.width());
  }
}

/// The heights that do not stretch, and the gap between two tiers that is left.
struct Heights {
  double node = 0;
  double server = 0;
  double aboveTopRow = 0;
  double belowServers = 0;
  int sideRows = 0;
  double strip = 0;  ///< of the networks that the design lacks
  double gap = 0;
  double spare = 0;

  [[nodiscard]] double sideGap() const { return std::clamp(gap * 0.3, 16.0, 34.0); }
};

Heights shareHeight(const Census& census, const LaneNeeds& needs, int rows, double strip) {
  constexpr double widestGap = 170;
  const bool isRoomy = needs.height >= 540;
  Heights heights{.node = isRoomy ? 30.0 : 26.0,
                  .server = needs.hasRacks ? std::clamp(needs.height * 0.105, 36.0, 70.0)
                            : isRoomy      ? 40.0
                                           : 32.0,
                  .aboveTopRow = legendHeight + (needs.hasPlanes ? 28 : 16),
                  .belowServers = 6 + zoneTitleHeight * needs.zoneTitles +
                                  (needs.hasRacks ? rackLabelHeight : 0),
                  .strip = strip};
  for (const auto& [network, groups] : census.sideGroups)
    heights.sideRows = std::max(heights.sideRows, groups[1] > 0 ? 2 : 1);
  const double room = needs.height - heights.aboveTopRow - (rows - 1) * heights.node -
                      heights.server - heights.belowServers - heights.sideRows * heights.node -
                      strip;
  const double gaps = rows - 1 + heights.sideRows * 0.4;
  heights.gap = std::clamp(room / std::max(1.0, gaps), 4.0, widestGap);
  heights.spare = std::max(0.0, room - gaps * heights.gap);
  return heights;
}

}  // namespace

QString Lane::title() const {
  if (network != Network::Compute) return networkTitle(network);
  return roleTitle(role);
}

Network laneNetworkOf(const Group& group) {
  if (group.role == Role::Storage) return Network::Storage;
  if (group.role == Role::Appliance && group.network != Network::Frontend)
    return Network::OutOfBand;
  return group.network;
}

bool isInSecondRow(const Group& group) {
  return group.role != Role::Leaf;
}

std::vector<Lane> layLanes(const Design& design, const LaneNeeds& needs) {
  using enum Lane::State;
  const Census census(design, needs.hidden);
  const bool offers = needs.offersEmptyLanes && census.isUnfinished(design);
  std::vector<Lane> lanes;
  for (const Role role : {Role::Core, Role::Spine, Role::Leaf, Role::Server}) {
    const Lane::State empty = offers && role != Role::Core ? Offered : Folded;
    lanes.push_back({Network::Compute, role, census.has(role) ? Filled : empty});
  }
  std::vector<Network> missing;
  for (const Network network : sideNetworks) {
    if (!census.sideGroups.contains(network) && !needs.hidden.contains(network))
      missing.push_back(network);
  }
  const auto rows = static_cast<int>(
      std::ranges::count_if(lanes, [](const Lane& lane) { return lane.state != Folded; }));
  const Heights heights = shareHeight(census, needs, rows, offers && !missing.empty() ? 52 : 16);

  // A folded lane takes its strip from the gap above the next row.
  double y = heights.aboveTopRow + heights.spare / 2;
  double edge = 0;
  for (Lane& lane : lanes) {
    const bool isLast = lane.role == Role::Server;
    double bottom = std::max(edge + 8, std::min(edge + legendHeight, y - 12));
    if (lane.state != Folded) {
      lane.rowTop = std::round(y);
      lane.rowHeight = std::round(isLast ? heights.server : heights.node);
      y += lane.rowHeight + (isLast ? heights.belowServers : heights.gap);
      bottom = isLast ? y : y - heights.gap / 2;
    } else if (lane.role == Role::Spine && lanes.front().state == Folded) {
      edge = std::min(edge, (y - 4) / 2);
      lanes.front().area.setBottom(edge);
      bottom = y - 4;
    }
    lane.area = {pageLeft, edge, nominalPage.width(), bottom - edge};
    edge = bottom;
  }
  const double stripTop = needs.height - (missing.empty() ? 0 : std::max(heights.strip, 26.0));
  Lane band{.area = {pageLeft, edge, 0, stripTop - edge}, .rowHeight = heights.node};
  band.rowTop = std::round(y + heights.gap * 0.4 * heights.sideRows -
                           (heights.sideRows > 1 ? heights.sideGap() : 0));
  band.secondRowTop = band.rowTop;
  if (heights.sideRows > 1) band.secondRowTop += std::round(heights.node + heights.sideGap());
  addSideLanes(census, band, lanes);
  addEmptySideLanes(
      missing,
      {.state = offers ? Offered : Folded, .area = {0, stripTop, 0, needs.height - stripTop}},
      lanes);
  return lanes;
}

}  // namespace weft

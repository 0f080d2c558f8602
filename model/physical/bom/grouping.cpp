#include "model/physical/bom/grouping.h"

#include <limits>

#include "model/core/tr.h"

namespace weft {
namespace {

std::pair<int, QString> groupOf(const BomLine& line, BomGrouping grouping,
                                const Facility& facility) {
  constexpr int last = std::numeric_limits<int>::max();
  switch (grouping) {
    case BomGrouping::Kind:
      return {static_cast<int>(line.part->kind), kindTitle(line.part->kind)};
    case BomGrouping::Network:
      return {line.belongsToNetwork() ? remotenessOf(line.network) : last, networkTitleOf(line)};
    case BomGrouping::Room:
      return line.room < 0 ? std::pair(last, Tr::tr("Whole site"))
                           : std::pair(line.room, facility.roomName(line.room));
    case BomGrouping::Phase:
      return {line.phase, Tr::tr("Phase %1").arg(line.phase + 1)};
  }
  return {};
}

}  // namespace

Bom withRoomsCombined(const Bom& bom) {
  Bom combined = bom;
  combined.lines.clear();
  std::map<std::tuple<int, Network, QString, QString>, std::size_t> indexOfLine;
  for (const BomLine& line : bom.lines) {
    const auto [known, isNew] = indexOfLine.try_emplace(
        {line.phase, line.network, line.part->id, line.option}, combined.lines.size());
    if (isNew) {
      combined.lines.push_back(line);
      continue;
    }
    BomLine& sum = combined.lines[known->second];
    sum.quantity += line.quantity;
    sum.power += line.power;
    sum.subjects.insert(line.subjects.begin(), line.subjects.end());
    sum.room = -1;
  }
  return combined;
}

std::vector<BomGroup> groupLines(const Bom& bom, BomGrouping grouping, const Facility& facility) {
  const Bom whole = grouping == BomGrouping::Room ? bom : withRoomsCombined(bom);
  std::map<int, BomGroup> byOrder;
  for (const BomLine& line : whole.lines) {
    const auto [order, title] = groupOf(line, grouping, facility);
    byOrder.try_emplace(order, BomGroup{title, {.parts = bom.parts}})
        .first->second.bom.lines.push_back(line);
  }
  std::vector<BomGroup> groups;
  for (auto& [order, group] : byOrder) {
    group.bom.addUp(bom.cost.currency());
    groups.push_back(std::move(group));
  }
  return groups;
}

QString networkTitleOf(const BomLine& line) {
  return line.belongsToNetwork() ? networkTitle(line.network) : Tr::tr("Site");
}

}  // namespace weft

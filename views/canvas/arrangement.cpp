#include "views/canvas/arrangement.h"

#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

using Row = std::pair<Network, Role>;

constexpr double gapBetweenGroups = 28;
constexpr double gapBetweenBlocks = 36;
constexpr int mostServersInLine = 8;
constexpr int stackedRows = 4;
constexpr QSizeF stackedServer(20, 8);
constexpr QSizeF stackedPitch(24, 11);

Row rowOf(const Group& group) {
  if (group.role == Role::Storage) return {Network::Storage, Role::Storage};
  if (group.role == Role::Appliance && group.network != Network::Frontend)
    return {Network::OutOfBand, Role::Appliance};
  return {group.network, group.role};
}

/// Fills in the lanes, and returns the top of each row of devices.
std::map<Row, double> layLanes(const Design& design, const std::set<Network>& hidden,
                               std::vector<Lane>& lanes) {
  constexpr double emptyLane = 22;
  std::set<Row> used;
  for (const Group& group : design.groups) used.insert(rowOf(group));
  std::map<Row, double> tops;
  double y = 0;
  const auto computeLane = [&](Role role, double height, double inset) {
    lanes.push_back({Network::Compute, role, y, height});
    tops[{Network::Compute, role}] = y + inset;
    y += height;
  };
  computeLane(Role::Core, used.contains({Network::Compute, Role::Core}) ? 100 : emptyLane, 30);
  computeLane(Role::Spine, 96, 30);
  computeLane(Role::Leaf, 116, 56);
  computeLane(Role::Server, 108, 30);
  for (const Network network : {Network::Storage, Network::Frontend, Network::OutOfBand}) {
    if (hidden.contains(network)) continue;
    const double top = y;
    for (const Role role :
         {Role::Leaf, Role::Spine, Role::Core, Role::Storage, Role::Appliance, Role::Server}) {
      if (!used.contains({network, role})) continue;
      tops[{network, role}] = y + 22;
      y += isSwitch(role) ? 40 : 58;
    }
    if (y == top && network == Network::Frontend) continue;
    y += y > top ? 12 : network == Network::OutOfBand ? 54 : emptyLane;
    lanes.push_back({network, Role::Leaf, top, y - top});
  }
  return tops;
}

GroupCell shapeCell(const Group& group, IndexRange devices, bool isStacked) {
  GroupCell cell{.devices = devices};
  const int most = std::min(group.perInstance(), group.count);
  if (!isSwitch(group.role) && (isStacked || most > mostServersInLine)) {
    cell.rows = std::min(stackedRows, devices.count);
    cell.device = stackedServer;
    cell.pitch = stackedPitch;
  } else {
    const bool isWide = group.block.isNull() ? most <= (group.role == Role::Leaf &&
                                                                group.network != Network::Compute &&
                                                                !group.id.isDrawn()
                                                            ? 1
                                                            : 8)
                                             : group.role != Role::Leaf && most <= 4;
    cell.device = {isWide ? 76.0 : 40.0, group.network == Network::Compute ? 24.0 : 20.0};
    cell.pitch = cell.device + QSizeF(isWide ? 14 : 6, 0);
  }
  cell.rect.setSize({cell.pitch.width() * (ceilDiv(devices.count, cell.rows) - 1),
                     cell.pitch.height() * (cell.rows - 1)});
  cell.rect.setSize(cell.rect.size() + cell.device);
  return cell;
}

/// Lays out one block instance after another, from the innermost out.
class BlockPlacer {
 public:
  BlockPlacer(const Design& design, std::map<Row, double> tops)
      : design_(design), tops_(std::move(tops)) {
    for (int i = 0; i < countOf(design.groups); ++i) {
      const Group& group = design.groups[i];
      if (!tops_.contains(rowOf(group))) continue;
      for (int first = 0; first < group.count; first += group.perInstance()) {
        const int instance = group.block.isNull() ? 0 : group.instanceOf(first);
        members_[{group.block, instance}][rowOf(group)].push_back(
            {i, {first, std::min(group.perInstance(), group.count - first)}});
      }
    }
    for (const Block& block : design.blocks) instances_[block.id] = design.instancesOf(block.id);
  }

  struct Item {
    int group;
    GroupCell cell;
  };
  struct Span {
    Frame frame;
    IndexRange items;
  };
  std::vector<Item> items;
  std::vector<Span> spans;

  /// Returns the width taken, from `left`.
  double place(const Block* block, int instance, double left) {
    const int firstItem = countOf(items);
    const int firstSpan = countOf(spans);
    const ItemId id = block != nullptr ? block->id : ItemId{};
    double width = placeInnerBlocks(id, instance, left);
    std::set<Row> taken;
    for (int i = firstItem; i < countOf(items); ++i)
      taken.insert(rowOf(design_.groups[items[i].group]));

    if (taken.contains({Network::Storage, Role::Leaf}))
      taken.insert({Network::Storage, Role::Storage});

    // A row that inner blocks use too goes beside them; any other is centred over them.
    const auto& rows = members_[{id, instance}];
    double beside = 0;
    for (const auto& [row, members] : rows) {
      if (taken.contains(row))
        beside = std::max(beside,
                          gapBetweenBlocks + placeRow(members, left + width + gapBetweenBlocks, 0));
    }
    const double inner = width;
    width += beside;
    std::vector<std::pair<IndexRange, double>> centred{
        {{firstItem, countOf(items) - firstItem}, width}};
    double widest = width;
    for (const auto& [row, members] : rows) {
      if (taken.contains(row)) continue;
      const int first = countOf(items);
      const double rowWidth =
          placeRow(members, left, row.first == Network::Compute ? inner / 2 : 0);
      centred.push_back(
          {{first, countOf(items) - first}, rowWidth + (rowWidth < inner ? beside : 0)});
      widest = std::max(widest, rowWidth);
    }
    for (const auto& [range, taking] : centred) {
      for (int i = range.first; i < range.end(); ++i)
        items[i].cell.rect.translate((widest - taking) / 2, 0);
    }
    if (block != nullptr) {
      int depth = 0;
      for (int i = firstSpan; i < countOf(spans); ++i)
        depth = std::max(depth, spans[i].frame.depth + 1);
      spans.push_back({{.name = block->name, .number = instance + 1, .depth = depth},
                       {firstItem, countOf(items) - firstItem}});
    }
    return widest;
  }

 private:
  struct Member {
    int group;
    IndexRange devices;
  };

  double placeInnerBlocks(const ItemId& parent, int instance, double left) {
    double width = 0;
    for (const Block& inner : design_.blocks) {
      if (inner.parent != parent) continue;
      const int all = instances_[inner.id];
      const int first = parent.isNull() ? 0 : instance * inner.perParent;
      const int end = parent.isNull() ? all : std::min(all, first + inner.perParent);
      for (int i = first; i < end; ++i) {
        if (width > 0) width += gapBetweenBlocks;
        width += place(&inner, i, left + width);
      }
    }
    return width;
  }

  /// A lone group is spread to `leastWidth`, so that its links fan out and can be told apart.
  double placeRow(const std::vector<Member>& members, double left, double leastWidth) {
    const auto isSingle = [this](const Member& member) {
      return design_.groups[member.group].count == 1;
    };
    const bool hasManySingles = std::ranges::count_if(members, isSingle) > mostServersInLine;
    double x = left;
    int stacked = 0;
    for (const Member& member : members) {
      const Group& group = design_.groups[member.group];
      const bool isStacked = hasManySingles && isSingle(member) && group.role == Role::Server;
      GroupCell cell = shapeCell(group, member.devices, isStacked);
      const int columns = ceilDiv(member.devices.count, cell.rows);
      if (members.size() == 1 && columns > 1 && cell.rect.width() < leastWidth) {
        cell.pitch.setWidth(
            std::min((leastWidth - cell.device.width()) / (columns - 1), 3 * cell.pitch.width()));
        cell.rect.setWidth(cell.pitch.width() * (columns - 1) + cell.device.width());
      }
      const int level = isStacked ? stacked++ % stackedRows : 0;
      if (level > 0) {
        x -= cell.rect.width();
      } else if (x > left) {
        x += isSingle(member) && group.instance ? 5 : gapBetweenGroups;
      }
      cell.rect.moveTo(x, tops_[rowOf(group)] + level * stackedPitch.height());
      x += cell.rect.width();
      items.push_back({member.group, cell});
    }
    return x - left;
  }

  const Design& design_;
  std::map<Row, double> tops_;
  std::map<std::pair<ItemId, int>, std::map<Row, std::vector<Member>>> members_;
  std::map<ItemId, int> instances_;
};

void addFrames(const Design& design, BlockPlacer& placer, std::vector<Frame>& frames) {
  for (auto& [frame, range] : placer.spans) {
    for (int i = range.first; i < range.end(); ++i) {
      const auto& [index, cell] = placer.items[i];
      if (rowOf(design.groups[index]).first != Network::Compute) continue;
      frame.rect |= cell.rect;
      if (design.groups[index].role == Role::Server) frame.servers += cell.devices.count;
    }
    if (frame.rect.isNull()) continue;
    for (int i = range.first; i < range.end() && frame.depth == 0 && frame.servers > 0; ++i) {
      GroupCell& cell = placer.items[i].cell;
      cell.floor = std::max(cell.floor, frame.rect.bottom());
    }
    frames.push_back(frame);
  }
}

}  // namespace

QString Lane::title() const {
  if (network != Network::Compute) return networkTitle(network);
  if (role == Role::Core) return Tr::tr("Core, inter-room");
  if (role == Role::Spine) return Tr::tr("Spine");
  return role == Role::Leaf ? Tr::tr("Leaf") : Tr::tr("Servers");
}

QRectF GroupCell::deviceRect(int ordinal) const {
  const auto [column, row] = std::div(ordinal - devices.first, rows);
  return {rect.topLeft() + QPointF(column * pitch.width(), row * pitch.height()), device};
}

IndexRange PlacedGroup::cellsBetween(double left, double right) const {
  const auto first = std::ranges::partition_point(
      cells, [&](const GroupCell& cell) { return cell.rect.right() < left; });
  const auto end = std::ranges::partition_point(
      cells, [&](const GroupCell& cell) { return cell.rect.left() <= right; });
  return {static_cast<int>(first - cells.begin()), std::max(0, static_cast<int>(end - first))};
}

IndexRange PlacedGroup::devicesBetween(double left, double right) const {
  const IndexRange range = cellsBetween(left, right);
  if (range.count == 0) return {};
  const auto ordinalAt = [](const GroupCell& cell, double x, int columnsMore) {
    const double column = std::floor((x - cell.rect.left()) / cell.pitch.width()) + columnsMore;
    return cell.devices.first +
           static_cast<int>(std::clamp<double>(column * cell.rows, 0, cell.devices.count));
  };
  const int first = ordinalAt(cells[range.first], left, 0);
  return {first, ordinalAt(cells[range.end() - 1], right, 1) - first};
}

const PlacedGroup* Arrangement::find(const ItemId& id) const {
  const auto found = indexOfGroup.find(id);
  return found == indexOfGroup.end() ? nullptr : &groups[found->second];
}

const Lane& Arrangement::laneAt(double y) const {
  const auto found =
      std::ranges::find_if(lanes, [y](const Lane& lane) { return y < lane.top + lane.height; });
  return found == lanes.end() ? lanes.back() : *found;
}

Arrangement arrange(const Design& design, const Layout& layout, const std::set<Network>& hidden) {
  Arrangement result;
  BlockPlacer placer(design, layLanes(design, hidden, result.lanes));
  const double width = placer.place(nullptr, 0, 0);
  for (auto& [index, cell] : placer.items) {
    // Centred on zero, so that a moved group or a note keeps its place as the design grows.
    cell.rect.translate(-width / 2, 0);
    const auto moved = layout.offsets.find(design.groups[index].id);
    if (moved != layout.offsets.end()) cell.rect.translate(moved->second);
    cell.floor = cell.rect.bottom();
  }
  addFrames(design, placer, result.frames);

  for (const Group& group : design.groups) result.groups.push_back({group});
  const Lane& last = result.lanes.back();
  result.bounds = QRectF(-1, 0, 2, last.top + last.height);
  for (const auto& [index, cell] : placer.items) {
    PlacedGroup& placed = result.groups[index];
    placed.cells.push_back(cell);
    placed.bounds |= cell.rect;
    result.bounds |= cell.rect;
    result.indexOfGroup[placed.group.id] = index;
  }
  for (const auto& [id, note] : layout.notes)
    result.bounds |= QRectF(note.position, QSizeF(150, 30));
  return result;
}

}  // namespace weft

#include "views/report/rack_drawings.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/charts/chart_painter.h"
#include "views/report/writers/report_content.h"

namespace weft::report {
namespace {

Colour lightlyLoaded() {
  return blend(ink.card, ink.accent, 0.2);
}

Drawing roomPlan(const Facility& facility, int room, QSize grid, QSizeF cell) {
  Drawing plan;
  const Room& details = facility.roomDetails[room];
  plan.label(details.name.text() + " · " + formatPower(details.load), {0, 6}, {10, ink.text, true},
             Align::Left, 200);
  plan.box({0, 16, grid.width() * cell.width() + 10, grid.height() * cell.height() + 10}, ink.inset,
           4);
  for (const Rack& rack : facility.racks) {
    if (rack.room != room) continue;
    const double share = rack.load / facility.loadLimitOf(rack);
    const QRectF place(5 + (rack.column + 0.04) * cell.width(),
                       21 + (rack.row + 0.15) * cell.height(), 0.92 * cell.width(),
                       0.7 * cell.height());
    // A full rack is in order, so only an overloaded one is red.
    plan.box(place, facility.isOverloaded(rack)
                        ? ink.bad
                        : blend(lightlyLoaded(), ink.accent, std::clamp(share, 0.0, 1.0)));
    const TextStyle style{8, share > 0.55 ? ink.card : ink.text};
    const QString name = rack.name.section('-', -1);
    if (textWidth(name, style) < place.width() - 2)
      plan.label(name, place.center(), style, Align::Centre);
  }
  return plan;
}

/// What tells one kind of device from another in an elevation.
LegendEntry lookOf(const Device& device) {
  if (device.role == Role::Server) return {Tr::tr("GPU server"), ink.of(Hue::Grey)};
  if (device.role == Role::Storage)
    return {Tr::tr("Storage node"), blend(ink.card, ink.of(Hue::Violet), 0.55)};
  if (!isSwitch(device.role)) return {Tr::tr("Appliance"), ink.of(Hue::Gold)};
  if (device.network == Network::Compute)
    return {roleTitle(device.role), device.role == Role::Leaf    ? ink.accent
                                    : device.role == Role::Spine ? ink.spine
                                                                 : ink.of(Hue::Pink)};
  return {Tr::tr("%1 network switch").arg(networkTitle(device.network)),
          ink.of(hueOf(device.network))};
}

struct RackLayout {
  const Rack* example = nullptr;
  int racks = 0;
  bool hasComputeSwitch = false;
};

/// Commonest first.
std::vector<RackLayout> rackLayouts(const Inventory& inventory) {
  std::map<std::vector<std::tuple<const Part*, Role, Network>>, int> indexOfContent;
  std::vector<RackLayout> layouts;
  for (const Rack& rack : inventory.facility.racks) {
    std::vector<std::tuple<const Part*, Role, Network>> content;
    bool hasComputeSwitch = false;
    for (const int index : rack.devices) {
      const Device& device = inventory.fabric.devices[index];
      content.emplace_back(device.part, device.role, device.network);
      hasComputeSwitch |= isSwitch(device.role) && device.network == Network::Compute;
    }
    const auto [known, isNew] = indexOfContent.try_emplace(content, countOf(layouts));
    if (isNew) layouts.push_back({&rack, 0, hasComputeSwitch});
    ++layouts[known->second].racks;
  }
  std::ranges::stable_sort(layouts, std::greater(), &RackLayout::racks);
  return layouts;
}

}  // namespace

Drawing floorPlan(const Facility& facility) {
  constexpr double gap = 14;
  const int rooms = std::min(facility.rooms, mostRoomsDrawn);
  std::vector<QSize> grids(rooms, QSize(1, 1));
  QSize largest(1, 1);
  for (const Rack& rack : facility.racks) {
    if (rack.room >= rooms) continue;
    grids[rack.room] = grids[rack.room].expandedTo({rack.column + 1, rack.row + 1});
    largest = largest.expandedTo(grids[rack.room]);
  }
  const int across = rooms > 4 ? 3 : std::min(rooms, 2);
  const int down = ceilDiv(rooms, across);
  const double pitch = (contentWidth + gap) / across;
  const double cellWidth = std::min((pitch - gap - 10) / largest.width(), 40.0);
  const QSizeF cell(cellWidth,
                    std::min({1.5 * cellWidth, 36.0, 340.0 / (down * largest.height())}));
  Drawing plan{{contentWidth, 0}};
  double top = 0;
  for (int room = 0; room < rooms; ++room) {
    if (room % across == 0 && room > 0) top = plan.size.height() + gap;
    plan.place(roomPlan(facility, room, grids[room], cell), {room % across * pitch, top});
    plan.size.setHeight(
        std::max(plan.size.height(), top + grids[room].height() * cell.height() + 26));
  }
  const bool hasSystems =
      std::ranges::any_of(facility.racks, [](const Rack& rack) { return rack.system != nullptr; });
  std::vector<LegendEntry> key{
      {Tr::tr("Lightly loaded"), lightlyLoaded()},
      {hasSystems ? Tr::tr("Fully loaded")
                  : Tr::tr("At the limit of %1").arg(formatPower(facility.limits.load())),
       ink.accent}};
  if (std::ranges::any_of(facility.racks,
                          [&](const Rack& rack) { return facility.isOverloaded(rack); }))
    key.push_back({Tr::tr("Overloaded"), ink.bad});
  addLegend(plan, key);
  return plan;
}

Elevations rackElevations(const Inventory& inventory) {
  constexpr int mostShown = 8;
  constexpr double height = 200;
  constexpr double pitch = contentWidth / mostShown;
  constexpr double width = pitch - 12;
  std::vector<RackLayout> layouts = rackLayouts(inventory);
  // After the commonest rack come the network's, which are few but are what the design is about.
  if (!layouts.empty())
    std::stable_partition(layouts.begin() + 1, layouts.end(),
                          std::mem_fn(&RackLayout::hasComputeSwitch));
  Elevations all{
      {{contentWidth, height + 52}}, std::min(mostShown, countOf(layouts)), countOf(layouts)};
  std::vector<LegendEntry> key;
  for (int i = 0; i < all.layoutsShown; ++i) {
    const Rack& rack = *layouts[i].example;
    const double unit = (height - 6) / std::max({rack.units, rack.unitsUsed, 1});
    const double middle = i * pitch + width / 2;
    all.drawing.label(rack.name, {middle, 6}, {10, ink.text, true}, Align::Centre, width);
    all.drawing.box({i * pitch, 16, width, height}, ink.cold, 3);
    for (const int index : rack.devices) {
      const Device& device = inventory.fabric.devices[index];
      const LegendEntry look = lookOf(device);
      const int top = inventory.facility.slotOfDevice[index].lowestUnit + device.part->rackUnits;
      const QRectF place(i * pitch + 4, 13 + height - top * unit, width - 8,
                         std::max(device.part->rackUnits * unit - 0.8, 0.5));
      all.drawing.box(place, look.colour, 1);
      if (place.height() >= 8)
        all.drawing.label(inventory.fabric.deviceName(index), place.center(),
                          {7, device.role == Role::Storage ? ink.text : ink.card}, Align::Centre,
                          width - 10);
      if (std::ranges::count(key, look.title, &LegendEntry::title) == 0) key.push_back(look);
    }
    all.drawing.label(formatPower(rack.load), {middle, height + 28},
                      {10, inventory.facility.isOverloaded(rack) ? ink.bad : ink.text},
                      Align::Centre);
    if (layouts[i].racks > 1)
      all.drawing.label(Tr::tr("%1 like this").arg(formatCount(layouts[i].racks)),
                        {middle, height + 42}, {9, ink.muted}, Align::Centre);
  }
  addLegend(all.drawing, key);
  return all;
}

}  // namespace weft::report

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "views/report/phrases.h"
#include "views/report/rack_drawings.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

/// Neighbouring rooms that read alike share a row, so that a campus stays one short table.
Table roomTable(const Facility& facility) {
  Table table{"lrrrr",
              {Tr::tr("Room"), Tr::tr("Rooms"), Tr::tr("Racks in each"), Tr::tr("Servers in each"),
               Tr::tr("Load of each")}};
  const auto evaluatorOf = [&](int index) {
    const Room& room = facility.roomDetails[index];
    return QStringList{formatCount(room.racks), formatCount(room.servers), formatPower(room.load)};
  };
  for (int first = 0; first < facility.rooms;) {
    int end = first + 1;
    while (end < facility.rooms && evaluatorOf(end) == evaluatorOf(first)) ++end;
    const QString name =
        end == first + 1
            ? facility.roomName(first)
            : Tr::tr("%1 to %2").arg(facility.roomName(first), facility.roomName(end - 1));
    table.add(QStringList{name, formatCount(end - first)} + evaluatorOf(first));
    first = end;
  }
  return table;
}

Drawing powerChart(const Bom& bom) {
  std::map<PartKind, Watts> draws;
  for (const BomLine& line : bom.lines) draws[line.part->kind] += line.power;
  std::vector<Bar> bars;
  for (const auto& [kind, draw] : draws) {
    if (draw > Watts()) bars.push_back({kindTitle(kind), draw.value(), formatPower(draw)});
  }
  std::ranges::stable_sort(bars, std::greater(), &Bar::value);
  return barChart(bars);
}

void writeRacks(const Source& source, Section& section) {
  const Inventory& inventory = source.inventory();
  const Facility& facility = inventory.facility;
  if (facility.racks.empty()) return;
  const double pue = source.settings().get(setting::pue);
  const Rack& fullest = *std::ranges::max_element(facility.racks, {}, &Rack::load);
  section.add(Cards{
      {{Tr::tr("Racks"), formatCount(countOf(facility.racks)),
        counted(facility.rooms, Tr::tr("in %1 room"), Tr::tr("in %1 rooms"))},
       {Tr::tr("IT load"), formatPower(inventory.bom.power), Tr::tr("also the heat to remove")},
       {Tr::tr("From the grid"), formatPower(inventory.bom.power * pue),
        Tr::tr("at a PUE of %1").arg(formatNumber(pue))},
       {Tr::tr("Fullest rack"), formatPower(fullest.load),
        Tr::tr("the limit is %1").arg(formatPower(facility.limits.load()))}}});
  if (facility.rooms > 1) section.add(roomTable(facility));
  if (facility.racks.size() > 1) {
    section.add(
        Picture{"floor",
                facility.rooms > mostRoomsDrawn
                    ? Tr::tr("The racks of the first %1 rooms, from above.").arg(mostRoomsDrawn)
                    : Tr::tr("The racks, from above."),
                floorPlan(facility)});
  }
  const Elevations elevations = rackElevations(inventory);
  section.add(Picture{"racks",
                      elevations.layoutsShown < elevations.layouts
                          ? Tr::tr("%1 of the %2 layouts of a rack, from the front.")
                                .arg(elevations.layoutsShown)
                                .arg(elevations.layouts)
                          : Tr::tr("Each layout of a rack, from the front."),
                      elevations.drawing});
  if (inventory.bom.power > Watts())
    section.add(Picture{
        "power", Tr::tr("Where the power goes. Servers count at their maximum, with their NICs."),
        powerChart(inventory.bom)});
}

const ReportSection racksSection({"racks", QT_TRANSLATE_NOOP("Weft", "Racks and power"), 400,
                                  writeRacks});

}  // namespace
}  // namespace weft::report

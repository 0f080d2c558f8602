#include "model/core/tr.h"
#include "views/report/narrative.h"
#include "views/report/phrases.h"
#include "views/report/rack_drawings.h"
#include "views/report/report.h"
#include "views/results/purchasing/ownership_results.h"
#include "views/results/purchasing/rack_results.h"

namespace weft::report {
namespace {

void writeRacks(const Source& source, Section& section) {
  const Inventory& inventory = source.inventory();
  const Facility& facility = inventory.facility;
  if (facility.racks.empty()) return;
  section.add(Cards{siteMetrics(inventory, source.settings())});
  if (facility.rooms > 1) section.add(roomTable(facility));
  if (facility.racks.size() > 1) {
    const QString rooms =
        facility.rooms > mostRoomsDrawn
            ? Tr::tr("The racks of the first %1 rooms, from above.").arg(mostRoomsDrawn)
            : Tr::tr("The racks, from above.");
    const bool grows = growthPlanOf(source).phases.size() > 1;
    section.add(Picture{
        "floor",
        paragraphOf({rooms, grows ? Tr::tr("The gaps are kept for later phases.") : QString()}),
        floorPlan(facility)});
  }
  const Elevations elevations = rackElevations(inventory);
  section.add(Picture{"racks",
                      elevations.layoutsShown < elevations.layouts
                          ? Tr::tr("The racks from the front: %1 of their %2 layouts.")
                                .arg(elevations.layoutsShown)
                                .arg(elevations.layouts)
                          : Tr::tr("Each layout of a rack, from the front."),
                      elevations.drawing});
  if (inventory.bom.power > Watts()) section.add(powerChart(inventory.bom));
}

const ReportSection racksSection({ReportPart::Racks, QT_TRANSLATE_NOOP("Weft", "Racks and power"),
                                  400, writeRacks});

}  // namespace
}  // namespace weft::report

#include "model/io/writers/formats.h"

#include <QFileInfo>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/writers/address_sheet.h"
#include "model/io/writers/bom_csv.h"
#include "model/io/writers/bom_workbook.h"
#include "model/io/writers/cable_schedule.h"
#include "model/io/writers/design_file.h"
#include "model/io/writers/topology_formats.h"

namespace weft {

const std::vector<ExportFormat>& exportFormats() {
  static const std::vector<ExportFormat> formats{
      {"xlsx", "bom.xlsx", QT_TRANSLATE_NOOP("Weft", "Bill of materials as a workbook"),
       bomWorkbook},
      {"xlsx-rooms", "bom-by-room.xlsx",
       QT_TRANSLATE_NOOP("Weft", "A bill for each room, as a workbook"), bomWorkbookByRoom},
      {"xlsx-phases", "bom-by-phase.xlsx",
       QT_TRANSLATE_NOOP("Weft", "A bill for each phase, as a workbook"), bomWorkbookByPhase},
      {"csv", "bom.csv", QT_TRANSLATE_NOOP("Weft", "Bill of materials as CSV"), bomCsv},
      {"cables", "cables.csv", QT_TRANSLATE_NOOP("Weft", "Cable schedule as CSV"),
       cableScheduleCsv},
      {"cables-xlsx", "cables.xlsx", QT_TRANSLATE_NOOP("Weft", "Cable schedule as a workbook"),
       cableScheduleXlsx},
      {"addresses", "addresses.csv", QT_TRANSLATE_NOOP("Weft", "Address plan as CSV"),
       addressSheet},
      {"slurm", "topology.conf", QT_TRANSLATE_NOOP("Weft", "Slurm topology.conf"), slurmTopology},
      {"slurm-block", "topology-block.conf",
       QT_TRANSLATE_NOOP("Weft", "Slurm topology.conf in blocks"), slurmBlocks},
      {"containerlab", "topology.clab.yml", QT_TRANSLATE_NOOP("Weft", "containerlab topology"),
       containerlabTopology},
      {"dot", "topology.dot", QT_TRANSLATE_NOOP("Weft", "Graphviz DOT"), graphvizTopology},
      {"simai", "simai-topology.txt", QT_TRANSLATE_NOOP("Weft", "SimAI topology"), simAiTopology},
      {"simai-ecn", "simai-ecn.conf", QT_TRANSLATE_NOOP("Weft", "SimAI's ECN thresholds"),
       simAiThresholds},
      {"netbox", "netbox/", QT_TRANSLATE_NOOP("Weft", "Everything for NetBox, into a folder"),
       netBoxFolder},
      {"netbox-racks", "netbox-racks.csv", QT_TRANSLATE_NOOP("Weft", "NetBox racks"), netBoxRacks},
      {"netbox-devices", "netbox-devices.csv", QT_TRANSLATE_NOOP("Weft", "NetBox devices"),
       netBoxDevices},
      {"netbox-interfaces", "netbox-interfaces.csv", QT_TRANSLATE_NOOP("Weft", "NetBox interfaces"),
       netBoxInterfaces},
      {"netbox-cables", "netbox-cables.csv", QT_TRANSLATE_NOOP("Weft", "NetBox cables"),
       netBoxCables},
      {"json", "design.json", QT_TRANSLATE_NOOP("Weft", "The whole design as JSON"), designJson}};
  return formats;
}

const ExportFormat& exportFormatFor(const QString& path, const QString& name) {
  const QString wanted = (name.isEmpty() ? QFileInfo(path).suffix() : name).toLower();
  QStringList known;
  for (const ExportFormat& format : exportFormats()) {
    if (wanted == (name.isEmpty() ? QFileInfo(format.fileName).suffix() : format.name))
      return format;
    known << format.name;
  }
  throw InputError(Tr::tr("Cannot export %1: there is no format \"%2\". There are: %3.")
                       .arg(path, wanted, known.join(", ")));
}

}  // namespace weft

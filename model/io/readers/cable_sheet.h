#pragma once

#include "model/io/readers/cable_plan.h"
#include "model/io/sheets/sheet_table.h"

namespace weft {

enum class CableColumn {
  ADevice,
  APort,
  BDevice,
  BPort,
  Speed,
  Network,
  ARole,
  BRole,
  AModel,
  BModel,
  AKind,
  Description,
  BKind,
  ASlot,
  BSlot,
  CableType
};
constexpr auto enumNames(CableColumn /*unused*/) {
  return std::array{"a-device", "a-port", "b-device", "b-port",    "speed",  "network",
                    "a-role",   "b-role", "a-model",  "b-model",   "a-kind", "description",
                    "b-kind",   "a-slot", "b-slot",   "cable-type"};
}

/// In the order of CableColumn, under the headings of Weft, NetBox, UFM, AVD, SONiC and people.
std::vector<ColumnSpec> cableColumns();

/// As mapColumns(), but a heading that names no side, such as "Port", goes with the device that
/// it stands beside. Throws InputError.
ColumnMapping findCableColumns(const std::vector<Sheet>& sheets);

/// Other worksheets with the same headings are read too. Throws InputError.
CablePlan readCableSheet(const std::vector<Sheet>& sheets);

}  // namespace weft

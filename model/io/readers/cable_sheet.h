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
  BKind
};
constexpr auto enumNames(CableColumn /*unused*/) {
  return std::array{"a-device", "a-port",  "b-device", "b-port", "speed",       "network", "a-role",
                    "b-role",   "a-model", "b-model",  "a-kind", "description", "b-kind"};
}

/// In the order of CableColumn, under the headings of Weft, NetBox, UFM, AVD, SONiC and people.
std::vector<ColumnSpec> cableColumns();

/// The mapping that guessColumns() gives, changed by "a-device=Heading" or "a-device=3".
/// Throws InputError.
ColumnMapping mapCableColumns(const std::vector<Sheet>& sheets, const QStringList& assignments);

/// Other worksheets with the same headings are read too. Throws InputError.
CablePlan readCableSheet(const std::vector<Sheet>& sheets, const ColumnMapping& mapping);

}  // namespace weft

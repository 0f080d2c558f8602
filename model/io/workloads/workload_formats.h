#pragma once

#include <map>
#include <optional>
#include <vector>

#include "model/design/own_workload.h"
#include "model/io/sheets/sheet_table.h"

/// The readers behind parseOwnWorkload(), and what they share. All throw InputError.
namespace weft {

OwnWorkload readStepTable(std::vector<Sheet> sheets);

bool isAicbTable(const std::vector<Sheet>& sheets);
OwnWorkload readAicbTable(std::vector<Sheet> sheets);

bool isSimAiWorkload(const QString& text);
OwnWorkload readSimAiWorkload(const QString& text, const QString& origin);

/// In any case and with any punctuation, as in "all_reduce" and "AllReduce".
std::optional<OwnOp> ownOpNamed(const QString& name);
/// As in "tp", "tensor" and "tp_group".
std::optional<OwnGroup> ownGroupNamed(const QString& name);

/// Nothing for an empty cell.
std::optional<int> wholeNumberIn(const SheetTable& table, const SheetRow& row, int field, int most);
/// In the unit of the cell, or else in that of the heading, or else in `secondsPerUnit`.
Seconds computeTimeIn(const SheetTable& table, const SheetRow& row, int field,
                      std::optional<double> secondsPerUnit = {});
/// A number of bytes, or a size such as "64M" and "1.5 GB".
Bytes messageSizeIn(const SheetTable& table, const SheetRow& row, int field);

/// The sizes that a table's rows give their groups.
class GroupSizes {
 public:
  /// Refuses a second size for one group.
  void state(const SheetTable& table, const SheetRow& row, OwnGroup group, int ranks);
  [[nodiscard]] bool has(OwnGroup group) const { return ranks_.contains(group); }
  /// Sets the workload's degrees. Refuses sizes that cannot be those of one job.
  void applyTo(OwnWorkload& workload, const SheetTable& table) const;

 private:
  std::map<OwnGroup, int> ranks_;
};

/// Lists a name, once, among those that `caveat` speaks of.
void noteIgnored(OwnWorkload& workload, OwnCaveat caveat, const QString& name);

}  // namespace weft

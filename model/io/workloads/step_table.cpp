#include <algorithm>

#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"
#include "model/io/workloads/workload_formats.h"

namespace weft {
namespace {

enum StepField {
  StepCompute,
  StepOp,
  StepSize,
  StepGroup,
  StepRanks,
  StepRepeats,
  StepOverlap,
  StepName
};

std::vector<ColumnSpec> stepColumns() {
  return {{"compute_ms",
           {"compute_ms", "compute_s", "compute_us", "compute_µs", "compute_ns", "compute",
            "compute time", "compute_time_ms", "compute_time_s", "compute_time_us"}},
          {"op", {"op", "collective", "operation"}},
          {"bytes", {"bytes", "size", "message size"}},
          {"group", {"group", "axis"}},
          {"ranks", {"ranks", "group size"}},
          {"repeat", {"repeat", "repeats", "count", "times"}},
          {"overlap", {"overlap", "overlaps", "async"}},
          {"name", {"name", "note", "comment", "layer", "phase"}}};
}

bool overlapsIn(const SheetTable& table, const SheetRow& row) {
  const QString word = plainName(table.text(row, StepOverlap));
  if (QStringList{"yes", "y", "true", "1"}.contains(word)) return true;
  if (QStringList{"", "no", "n", "false", "0"}.contains(word)) return false;
  table.fail(
      row, Tr::tr("%1 is \"%2\", and must be one of %3")
               .arg(table.heading(StepOverlap), excerpt(table.text(row, StepOverlap)), "yes, no"));
}

std::optional<OwnCollective> collectiveIn(const SheetTable& table, const SheetRow& row) {
  const auto refuseName = [&](const char* title, StepField field, const QStringList& names) {
    table.fail(row, Tr::tr("%1 is \"%2\", and must be one of %3")
                        .arg(title, excerpt(table.text(row, field)), names.join(", ")));
  };
  const std::optional<OwnOp> op = ownOpNamed(table.text(row, StepOp));
  if (!op) {
    if (QStringList{"", "none", "compute"}.contains(plainName(table.text(row, StepOp))) &&
        table.number(row, StepSize).value_or(0) == 0)
      return std::nullopt;
    refuseName("op", StepOp, allNames<OwnOp>());
  }
  const QString groupName = table.text(row, StepGroup);
  const auto group = groupName.isEmpty() ? OwnGroup::Data : ownGroupNamed(groupName);
  if (!group) refuseName("group", StepGroup, allNames<OwnGroup>());
  return OwnCollective{op.value(), group.value(), messageSizeIn(table, row, StepSize)};
}

bool isSumOfSteps(const SheetTable& table, const SheetRow& row) {
  static const QStringList labels{"total", "totals", "subtotal", "grandtotal", "sum"};
  return labels.contains(plainName(row.cell(0))) && !ownOpNamed(table.text(row, StepOp));
}

void checkStepHeadings(const SheetTable& table, OwnWorkload& workload) {
  if (!table.has(StepOp) && !table.has(StepCompute)) {
    table.fail(table.header(), Tr::tr("this is no workload. A table of one has the columns "
                                      "compute_ms, op, bytes, group and ranks."));
  }
  // "size (MB)" would otherwise be read as bytes.
  if (const QString size = plainName(table.heading(StepSize));
      table.has(StepSize) && !size.endsWith("bytes") && !size.endsWith("size")) {
    table.fail(table.header(),
               Tr::tr("head the sizes \"bytes\", and write a unit in the cell, as in 64 MB"));
  }
  for (int column = 0; column < countOf(table.header().cells); ++column) {
    bool isRead = table.header().cell(column).isEmpty();
    for (int field = StepCompute; field <= StepName; ++field)
      isRead |= table.columnOf(field) == column;
    if (!isRead) noteIgnored(workload, OwnCaveat::ColumnsIgnored, table.header().cell(column));
  }
}

}  // namespace

OwnWorkload readStepTable(std::vector<Sheet> sheets) {
  const SheetTable table(std::move(sheets), stepColumns());
  OwnWorkload workload;
  checkStepHeadings(table, workload);
  GroupSizes sizes;
  std::map<OwnGroup, const SheetRow*> firstUse;
  for (const SheetRow& row : table.rows()) {
    if (isSumOfSteps(table, row)) {
      noteIgnored(workload, OwnCaveat::OpsIgnored, row.cell(0));
      continue;
    }
    const std::optional<OwnCollective> collective = collectiveIn(table, row);
    workload.rows.push_back(
        {.compute = computeTimeIn(table, row, StepCompute),
         .collective = collective,
         .overlaps = overlapsIn(table, row),
         .repeats = wholeNumberIn(table, row, StepRepeats, OwnWorkload::mostRows).value_or(1)});
    if (!collective) continue;
    firstUse.try_emplace(collective->group, &row);
    if (const auto ranks = wholeNumberIn(table, row, StepRanks, limit::gpus))
      sizes.state(table, row, collective->group, *ranks);
  }
  for (const auto& [group, row] : firstUse) {
    if (!sizes.has(group) && group != OwnGroup::Data && group != OwnGroup::ExpertData)
      table.fail(*row, Tr::tr("no row gives the ranks of the group %1").arg(nameOf(group)));
  }
  sizes.applyTo(workload, table);
  return workload;
}

}  // namespace weft

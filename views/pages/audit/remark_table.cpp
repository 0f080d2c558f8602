#include "views/pages/audit/remark_table.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/import/import_report.h"
#include "views/style/theme.h"

namespace weft {

void showRemarks(TableView& table, const std::vector<Remark>& remarks) {
  std::vector<TableRow> rows;
  for (const Remark& remark : abridged(remarks, mostAuditRows)) {
    const QColor ink = remark.kind == RemarkKind::Fault ? theme().bad : theme().muted;
    rows.push_back({{{remarkKindTitle(remark.kind), {}, ink},
                     lineCell(remark.line),
                     {remark.text, {}, {}, remark.text}},
                    countOf(rows)});
  }
  table.setContent({Tr::tr("Kind"), Tr::tr("Line"), Tr::tr("What")}, std::move(rows), 2);
}

QString countRemarks(const std::vector<Remark>& remarks) {
  const auto count = [&](RemarkKind kind) {
    return formatCount(std::ranges::count(remarks, kind, &Remark::kind));
  };
  return Tr::tr("Faults: %1 · skipped: %2 · guessed: %3")
      .arg(count(RemarkKind::Fault), count(RemarkKind::Skipped), count(RemarkKind::Guessed));
}

TableCell lineCell(int line) {
  return {line > 0 ? QString::number(line) : QString(), line};
}

}  // namespace weft

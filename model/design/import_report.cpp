#include "model/design/import_report.h"

#include <QHash>

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {

QString remarkKindTitle(RemarkKind kind) {
  if (kind == RemarkKind::Fault) return Tr::tr("Fault");
  return kind == RemarkKind::Skipped ? Tr::tr("Skipped") : Tr::tr("Guessed");
}

std::vector<Remark> abridged(const std::vector<Remark>& remarks, int most) {
  std::vector<Remark> kept;
  QHash<QString, int> totals;
  for (const Remark& remark : remarks) ++totals[remark.code];
  QHash<QString, int> seen;
  for (const Remark& remark : remarks) {
    const int count = ++seen[remark.code];
    if (count <= most) kept.push_back(remark);
    if (count != most + 1) continue;
    kept.push_back({remark.kind, remark.code, remark.line,
                    Tr::tr("%1 more of this kind, from here on. “weft-cli wiring” lists them all.")
                        .arg(formatCount(totals[remark.code] - most))});
  }
  return kept;
}

}  // namespace weft

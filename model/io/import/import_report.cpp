#include "model/io/import/import_report.h"

#include <QFileInfo>
#include <QJsonArray>

#include "model/core/format.h"
#include "model/core/json_reader.h"

namespace weft {
namespace {

const QString importReportKey = "variant.import-report";
constexpr int mostStoredRemarksOfAKind = 300;

}  // namespace

void storeImportReport(Scenario& scenario, const CablePlan& plan) {
  QJsonArray remarks;
  for (const Remark& remark : abridged(plan.remarks, mostStoredRemarksOfAKind)) {
    remarks << QJsonObject{{"kind", nameOf(remark.kind)},
                           {"code", remark.code},
                           {"line", remark.line},
                           {"text", remark.text}};
  }
  scenario.attachments.insert(importReportKey,
                              {{"file", QFileInfo(plan.origin).fileName()}, {"remarks", remarks}});
}

std::optional<ImportReport> importReportOf(const Scenario& scenario) {
  if (!scenario.attachments.contains(importReportKey)) return std::nullopt;
  const JsonReader json(scenario.attachments.value(importReportKey), Tr::tr("The import report"));
  ImportReport report{json.text("file")};
  for (const JsonReader& remark : json.objects("remarks")) {
    report.remarks.push_back({remark.choice<RemarkKind>("kind"), remark.text("code"),
                              remark.integer("line", 0, 1 << 30), remark.text("text")});
  }
  return report;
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

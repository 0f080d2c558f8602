#include "model/checks/checks.h"
#include "model/core/tr.h"
#include "model/design/import_report.h"

namespace weft {
namespace {

constexpr FindingKind importedFault{
    "wiring-fault", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "Wiring faults in %1"),
    QT_TRANSLATE_NOOP("Weft", "The audit lists all that the import found. The first: %2")};

}  // namespace

void checkImport(const Scenario& scenario, const Inventory& /*inventory*/, Findings& findings) {
  const std::optional<ImportReport>& report = scenario.importReport;
  if (!report) return;
  const auto fault = std::ranges::find(report->remarks, RemarkKind::Fault, &Remark::kind);
  if (fault != report->remarks.end())
    findings.push_back({&importedFault, {}, {report->fileName, fault->text}});
}

}  // namespace weft

#include <map>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/report/open_points.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/purchasing/finding_results.h"

namespace weft::report {
namespace {

/// An imported design can have one finding a hundred times over, so each kind has a few rows.
Table pointsTable(const Findings& findings, const Design& design, bool areWaived) {
  constexpr int mostOfAKind = 3;
  Table table{.columns = {Tr::tr("Severity"), Tr::tr("Finding"),
                          areWaived ? Tr::tr("Why it is accepted") : Tr::tr("What it means")}};
  std::map<const FindingKind*, int> seen;
  QStringList messages;
  for (const Finding& finding : findings) {
    const OpenPoint point = openPointOf(finding, design);
    if (messages.contains(point.message())) continue;
    const QString severity = finding.severity() == Severity::Note
                                 ? Tr::tr("For information")
                                 : severityTitle(finding.severity());
    if (const int earlier = seen[finding.kind]++; earlier < mostOfAKind) {
      messages << point.message();
      table.add({severity, point.title, areWaived ? finding.waivedBecause : point.detail});
    } else if (earlier == mostOfAKind) {
      const auto others = std::ranges::count(findings, finding.kind, &Finding::kind) - mostOfAKind;
      table.add({severity, Tr::tr("Others of this kind: %1").arg(formatCount(others))});
    }
  }
  return table;
}

void writeFindings(const Source& source, Section& section) {
  const Findings all = source.evaluation().findings();
  Findings open;
  Findings waived;
  for (const Finding& finding : all) {
    if (concernsCustomer(finding)) (finding.isWaived() ? waived : open).push_back(finding);
  }
  const bool hasWarning = std::ranges::count(open, Severity::Warning, &Finding::severity) > 0;
  section.add(Paragraph{paragraphOf(
      {Tr::tr("We checked the design for ports, cages and reach, the load of racks and rooms, "
              "single points of failure, the supply of parts, and the fit of the job."),
       hasErrors(open) || hasWarning
           ? Tr::tr("An error must be resolved before ordering; a warning is a choice to weigh.")
           : Tr::tr("No error and no warning is open.")})});
  const Design& design = source.scenario().design;
  section.add(pointsTable(open, design, false));
  if (waived.empty()) return;
  section.add(Heading{Tr::tr("Weighed and accepted")});
  section.add(pointsTable(waived, design, true));
}

const ReportSection findingsSection({ReportPart::FindingList,
                                     QT_TRANSLATE_NOOP("Weft", "Open points"), 900, writeFindings});

}  // namespace
}  // namespace weft::report

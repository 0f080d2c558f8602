#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

QString severityWord(Severity severity) {
  return std::array{Tr::tr("Error"), Tr::tr("Warning"), Tr::tr("Note")}[static_cast<int>(severity)];
}

/// An imported design can have one finding a hundred times over, so each kind shows its first few.
Table findingsTable(const Findings& findings, const QString& lastTitle) {
  constexpr int mostOfAKind = 8;
  Table table{"lll", {Tr::tr("Severity"), Tr::tr("Finding"), lastTitle}};
  std::map<const FindingKind*, int> seen;
  for (const Finding& finding : findings) {
    const int number = ++seen[finding.kind];
    if (number <= mostOfAKind) {
      table.add({severityWord(finding.severity()), finding.title(),
                 finding.isWaived() ? finding.waivedBecause : finding.detail()});
    } else if (number == mostOfAKind + 1) {
      const auto others = std::ranges::count(findings, finding.kind, &Finding::kind) - mostOfAKind;
      table.add({severityWord(finding.severity()),
                 Tr::tr("Others of this kind: %1").arg(formatCount(others))});
    }
  }
  return table;
}

void writeFindings(const Source& source, Section& section) {
  Findings open;
  Findings accepted;
  for (const Finding& finding : source.evaluation().findings())
    (finding.isWaived() ? accepted : open).push_back(finding);
  section.add(Paragraph{
      Tr::tr("The design was checked for ports, cages and reach, the load of racks and rooms, "
             "single points of "
             "failure, the supply of parts, and the fit of the job.") +
      ' ' +
      (open.empty()
           ? Tr::tr("No finding is open.")
           : Tr::tr(
                 "An error must be resolved before ordering; a warning is a choice to weigh."))});
  if (!open.empty()) {
    section.add(Heading{Tr::tr("Open")});
    section.add(findingsTable(open, Tr::tr("What it means")));
  }
  if (!accepted.empty()) {
    section.add(Heading{Tr::tr("Accepted")});
    section.add(findingsTable(accepted, Tr::tr("Why it was accepted")));
  }
}

const ReportSection findingsSection({"findings", QT_TRANSLATE_NOOP("Weft", "Findings"), 900,
                                     writeFindings});

}  // namespace
}  // namespace weft::report

#include "model/core/tr.h"
#include "views/report/report.h"
#include "views/results/purchasing/finding_results.h"

namespace weft::report {
namespace {

void writeFindings(const Source& source, Section& section) {
  // An imported design can have one finding a hundred times over.
  constexpr int mostOfAKind = 8;
  Findings open;
  Findings waived;
  for (const Finding& finding : source.evaluation().findings())
    (finding.isWaived() ? waived : open).push_back(finding);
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
    section.add(findingTable(open, mostOfAKind));
  }
  if (!waived.empty()) {
    section.add(Heading{Tr::tr("Waived")});
    section.add(findingTable(waived, mostOfAKind));
  }
}

const ReportSection findingsSection({ReportPart::FindingList, QT_TRANSLATE_NOOP("Weft", "Findings"),
                                     900, writeFindings});

}  // namespace
}  // namespace weft::report

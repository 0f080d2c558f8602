#include "model/core/tr.h"
#include "views/report/report.h"
#include "views/report/requirement_table.h"

namespace weft::report {
namespace {

void writeRequirements(const Source& source, Section& section) {
  section.add(Paragraph{Tr::tr(
      "The design rests on these requirements. Please confirm those that we have assumed.")});
  section.add(requirementTable(source));
}

const ReportSection requirementsSection({ReportPart::Requirements,
                                         QT_TRANSLATE_NOOP("Weft", "Requirements"), 200,
                                         writeRequirements});

}  // namespace
}  // namespace weft::report

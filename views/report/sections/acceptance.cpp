#include <algorithm>

#include <QStringList>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/report/alike_rows.h"
#include "views/report/open_points.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/acceptance/test_results.h"
#include "views/results/failures/failure_results.h"

namespace weft::report {
namespace {

void addWorstFailures(Section& section, const Acceptance& acceptance) {
  constexpr int mostRows = 8;
  const TestedDesign& design = acceptance.design;
  const Settings& settings = design.scenario.settings;
  if (acceptance.ranking.failures.empty()) return;
  Table table = rankingTable(acceptance.ranking, design.scenario, *design.inventory,
                             {.showsAlike = false, .showsExample = false});
  for (Column& column : table.columns) {
    if (column.key == "overloaded_links" || column.key == "bystander_loss") column.isShown = false;
    if (column.key == "harm_s") column.title = Tr::tr("Job time lost");
  }
  table = withAlikeRowsMerged(withoutRepeatedTitles(std::move(table)));
  table.rows.resize(std::min(countOf(table.rows), mostRows));
  section.add(Heading{Tr::tr("The worst single failures")});
  section.add(std::move(table));
  section.add(Paragraph{
      paragraphOf(
          {Tr::tr("Each row is the worst case of its kind. The time lost is counted until "
                  "a repair after %1.")
               .arg(formatDuration(settings.get(setting::repairTime))),
           trains(settings)
               ? Tr::tr("After a restart, the recovery time includes redoing the work since the "
                        "last checkpoint; the acceptance criteria measure the restart alone.")
               : Tr::tr("Here the job is serving: a slowdown is that of its "
                        "tokens, with the same users.")}),
      true});
}

void writeAcceptance(const Source& source, Section& section) {
  if (source.inventory().counts.gpus == 0) return;
  const auto acceptance = acceptanceIfQuick(source.study(), source.cancel());
  if (!acceptance) {
    section.add(
        Paragraph{Tr::tr("For a design of this size, the six acceptance tests are in a document of "
                         "their own: the acceptance criteria.")});
    return;
  }
  const Settings& settings = source.settings();
  const AcceptanceScore score = scoreOf(*acceptance, settings);
  section.add(Paragraph{
      Tr::tr(
          "We simulated the six acceptance tests on this design: %1. Bandwidth is given as a share "
          "of the link's rate, and collectives as a share of their speed on perfect switches.")
          .arg(passedText(score))});
  Bullets verdicts;
  for (const TestResult& result : acceptance->tests) {
    if (!result.passes(settings))
      verdicts.items << paragraphOf(
          {Tr::tr("%1.").arg(testTitle(result.test)),
           withPlainDeviceNames(testVerdict(*acceptance, result.test, settings),
                                source.scenario().design)});
  }
  if (!verdicts.items.isEmpty()) {
    section.add(verdicts);
    section.add(scoreChart(*acceptance, settings));
  }
  section.add(withAlikeRowsMerged(allChecksTable(*acceptance, settings)));
  addWorstFailures(section, *acceptance);
}

const ReportSection acceptanceSection({ReportPart::Acceptance,
                                       QT_TRANSLATE_NOOP("Weft", "Acceptance tests"), 530,
                                       writeAcceptance});

}  // namespace
}  // namespace weft::report

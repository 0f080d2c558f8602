#include <algorithm>

#include <QStringList>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/report/report.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/acceptance/test_results.h"
#include "views/results/failures/failure_results.h"

namespace weft::report {
namespace {

void addWorstFailures(Section& section, const Acceptance& acceptance) {
  constexpr int mostRows = 10;
  const TestedDesign& design = acceptance.design;
  if (acceptance.ranking.failures.empty()) return;
  Table table = rankingTable(acceptance.ranking, design.scenario, *design.inventory,
                             {.showsAlike = false, .showsExample = false});
  table.rows.resize(std::min(countOf(table.rows), mostRows));
  section.add(Heading{Tr::tr("The worst single failures")});
  section.add(std::move(table));
  section.add(Paragraph{rankingNote(acceptance.ranking, design.scenario.settings), true});
}

void writeAcceptance(const Source& source, Section& section) {
  if (source.inventory().counts.gpus == 0) return;
  const auto acceptance = acceptanceIfQuick(source.study(), source.cancel());
  if (!acceptance) {
    section.add(
        Paragraph{Tr::tr("For a design of this size, the six acceptance tests are in a document "
                         "of their own: the acceptance criteria.")});
    return;
  }
  const Settings& settings = source.settings();
  const AcceptanceScore score = scoreOf(*acceptance, settings);
  section.add(
      Paragraph{Tr::tr("The six acceptance tests were run on the drawing: %1, which scores %2.")
                    .arg(passedText(score), scoreText(score))});
  section.add(scoreChart(*acceptance, settings));
  Bullets verdicts;
  for (const TestResult& result : acceptance->tests) {
    if (!result.passes(settings))
      verdicts.items << Tr::tr("%1.").arg(testTitle(result.test)) + ' ' +
                            testVerdict(*acceptance, result.test, settings);
  }
  if (!verdicts.items.isEmpty()) section.add(verdicts);
  section.add(allChecksTable(*acceptance, settings));
  if (const QStringList notes = testNotes(*acceptance, AcceptanceTest::Collectives);
      !notes.isEmpty()) {
    section.add(Heading{testTitle(AcceptanceTest::Collectives)});
    section.add(Bullets{notes});
  }
  addWorstFailures(section, *acceptance);
}

const ReportSection acceptanceSection({ReportPart::Acceptance,
                                       QT_TRANSLATE_NOOP("Weft", "Acceptance tests"), 560,
                                       writeAcceptance});

}  // namespace
}  // namespace weft::report

#include <vector>

#include <QStringList>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/report/report.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/failures/failure_results.h"

namespace weft::report {
namespace {

Picture profilePicture(const Acceptance& acceptance, const Settings& settings) {
  std::vector<Bar> bars;
  for (const TestResult& result : acceptance.tests) {
    const bool passes = result.passes(settings);
    bars.push_back(
        {testTitle(result.test), result.score(settings),
         Tr::tr("%1, weight %2")
             .arg(passText(passes), formatPercent(weightOf(result.test, purposeOf(settings)))),
         passes ? ink.accent : ink.bad});
  }
  return {"acceptance",
          Tr::tr("The profile. A full bar passes; a shorter one shows how near the test comes."),
          barChart(bars)};
}

Table testFigureTable(const Acceptance& acceptance, const Settings& settings) {
  Table table{"lrrl", {Tr::tr("Figure"), Tr::tr("Predicted"), Tr::tr("Limit"), Tr::tr("Result")}};
  for (const TestResult& result : acceptance.tests) {
    if (!result.figures.empty()) table.addGroup(testTitle(result.test));
    for (const TestCheck& figure : result.figures) {
      table.add({figure.title, formatInUnit(figure.unit, figure.value), figure.limitText(settings),
                 figure.limit(settings) ? passText(figure.passes(settings)) : QString()});
    }
  }
  return table;
}

void addWorstFailures(Section& section, const FailureRanking& ranking, const Settings& settings) {
  constexpr int mostRows = 10;
  if (ranking.failures.empty()) return;
  Table table{QString("l") + effectAlignments, QStringList{Tr::tr("Failure")} + effectHeader()};
  for (const RankedFailure& ranked : ranking.failures) {
    if (countOf(table.rows) < mostRows)
      table.add(QStringList{ranked.kind} + effectCells(ranked.effect));
  }
  section.add(Heading{Tr::tr("The worst single failures")});
  section.add(std::move(table));
  section.add(Paragraph{rankingNote(ranking, settings), true});
}

void writeAcceptance(const Source& source, Section& section) {
  if (source.inventory().counts.gpus == 0) return;
  const auto acceptance =
      acceptanceIfQuick(source.scenario(), source.evaluation(), source.cancel());
  if (!acceptance) {
    section.add(
        Paragraph{Tr::tr("For a design of this size, the six acceptance tests are in a document "
                         "of their own: the acceptance criteria.")});
    return;
  }
  const Settings& settings = source.settings();
  const AcceptanceScore profile = scoreOf(*acceptance, settings);
  section.add(
      Paragraph{Tr::tr("The six acceptance tests were run on the drawing: %1, which scores %2.")
                    .arg(profile.figure, profile.scoreText)});
  section.add(profilePicture(*acceptance, settings));
  Bullets verdicts;
  for (const TestResult& result : acceptance->tests) {
    if (!result.passes(settings))
      verdicts.items << Tr::tr("%1.").arg(testTitle(result.test)) + ' ' + result.verdict(settings);
  }
  if (!verdicts.items.isEmpty()) section.add(verdicts);
  section.add(testFigureTable(*acceptance, settings));
  if (const QStringList& notes = acceptance->of(AcceptanceTest::Collectives).notes;
      !notes.isEmpty()) {
    section.add(Heading{testTitle(AcceptanceTest::Collectives)});
    section.add(Bullets{notes});
  }
  addWorstFailures(section, acceptance->ranking, settings);
}

const ReportSection acceptanceChapter({"acceptance", QT_TRANSLATE_NOOP("Weft", "Acceptance tests"),
                                       560, writeAcceptance});

}  // namespace
}  // namespace weft::report

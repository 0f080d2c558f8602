#include <QElapsedTimer>

#include "app/cli/command.h"
#include "app/cli/compare/ranks.h"
#include "app/cli/options.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/results/compare/sweep_journal.h"
#include "views/results/compare/sweep_results.h"

namespace weft::cli {
namespace {

SweepPlan planOf(const Invocation& call, const Goal& goal) {
  Scenario base = call.scenario();
  std::vector<SweepAxis> axes;
  for (const QString& text : call.values("vary")) {
    const Assignment varied = Assignment::parse(text);
    axes.push_back(SweepAxis::parse(settingByKey(varied.key), varied.value, base.catalog));
  }
  if (axes.empty() && goal.objective != Objective::Everything) axes = usualSearchAxes(base.catalog);
  return {std::move(base), std::move(axes), goal.requirements()};
}

Answer sweepAnswer(const SweepPlan& plan, const Goal& goal, const SweepResult& result) {
  const SweepDescription description(plan, goal, result);
  Section section;
  section.add(description.table());
  section.add(Paragraph{sweepVerdict(plan, goal, result)});
  return {description.json(), asText(section)};
}

Answer sweep(const Invocation& call) {
  const Goal goal = Goal::parse({.objective = call.value("find"),
                                 .days = call.value("within-days"),
                                 .budget = call.value("budget"),
                                 .rackKilowatts = call.value("max-rack-kw"),
                                 .kilowatts = call.value("max-power-kw"),
                                 .nearFastest = call.value("within-fastest"),
                                 .mustPass = call.has("passing")});
  const SweepPlan plan = planOf(call, goal);
  Runner runner =
      localRunner(plan, call.has("threads") ? countOption(call, "threads", 1, 1024) : 0);
  std::unique_ptr<Ranks> ranks = Ranks::join(plan);
  if (ranks && !ranks->isFirst()) {
    ranks->serve();
    ranks.reset();
    std::exit(0);  // only rank 0 prints an answer
  }
  if (ranks) runner = std::bind_front(&Ranks::run, ranks.get());

  SweepJournal journal(plan, call.value("journal"));
  if (journal.size() > 0)
    printError(Tr::tr("Resuming. Designs already done: %1.").arg(journal.size()));
  QElapsedTimer sinceReport;
  sinceReport.start();
  const SweepResult result =
      runSweep(plan, goal, journal.around(runner), {.onAdvance = [&](int done, int most) {
                 if (!sinceReport.hasExpired(2000)) return;
                 sinceReport.restart();
                 printError(Tr::tr("%1 of %2").arg(formatCount(done), formatCount(most)));
               }});
  journal.finish();
  if (ranks) {
    QStringList counts;
    for (const int count : ranks->designsByRank()) counts << QString::number(count);
    printError(Tr::tr("Designs by rank: %1").arg(counts.join(' ')));
  }
  return sweepAnswer(plan, goal, result);
}

const Registration sweepCommand([] {
  return Command{
      "sweep",
      Tr::tr("Try every combination of some settings, or search for the best."),
      {"PROJECT"},
      {{"vary",
        Tr::tr("A setting and its values: 1,2,4 or 1..4 or 100..400+100 or 1..16*2 or all."),
        "KEY=VALUES"},
       {"find", Tr::tr("Search for the cheapest or the fastest design."), "cheapest|fastest"},
       {"within-days", Tr::tr("The job must finish in this time."), "DAYS"},
       {"within-fastest", Tr::tr("The design may be this much slower than the fastest, as in 5%."),
        "PERCENT"},
       {"passing", Tr::tr("Pass over designs that fail an acceptance test.")},
       {"budget", Tr::tr("The most that the fabric may cost."), "AMOUNT"},
       {"max-rack-kw", Tr::tr("The most that one rack may draw."), "KW"},
       {"max-power-kw", Tr::tr("The most that the whole cluster may draw."), "KW"},
       {"threads", Tr::tr("How many designs to evaluate at once. By default, one on each core."),
        "N"},
       {"journal", Tr::tr("Keep finished designs in this file, not in the cache."), "FILE"}},
      sweep};
});

}  // namespace
}  // namespace weft::cli

#include <algorithm>
#include <functional>
#include <set>

#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/network/out_of_band.h"
#include "views/results/acceptance/commands.h"
#include "views/results/failures/failure_results.h"

namespace weft {
namespace {

using FailureFilter = std::function<bool(const RankedFailure&)>;

bool isPlainLoss(const RankedFailure& ranked) {
  return ranked.failure.mode == FailureMode::Down && ranked.failure.part <= FailedPart::Link;
}

void blameFailure(TestCheck& figure, const TestRig& rig, const RankedFailure& ranked) {
  const FailureSite site = siteOf(ranked.failure, rig.inventory);
  figure.cause = Tr::tr("%1.").arg(ranked.example) + ' ' + effectSentences(ranked.effect).join(' ');
  figure.culprit = {site.device, site.links};
}

TestCheck countFailures(const TestRig& rig, const FailureRanking& ranking, const QString& code,
                        const QString& title, const FailureFilter& isBad) {
  TestCheck figure = noneAllowed(code, title, 0);
  for (const RankedFailure& ranked : ranking.failures) {
    if (!isPlainLoss(ranked) || !isBad(ranked)) continue;
    if (figure.value == 0) blameFailure(figure, rig, ranked);
    figure.value += ranked.alike;
  }
  return figure;
}

/// Adds the figure for the failure with the largest value, if any has one.
void addWorstFailure(TestResult& result, const TestRig& rig, const FailureRanking& ranking,
                     TestCheck figure,
                     const std::function<std::optional<double>(const RankedFailure&)>& valueOf) {
  const auto worst = std::ranges::max_element(ranking.failures, {}, valueOf);
  if (worst == ranking.failures.end() || !valueOf(*worst)) return;
  figure.value = *valueOf(*worst) < 1e-9 ? 0 : *valueOf(*worst);
  figure.bound = Bound::AtMost;
  if (figure.value > 0) {
    figure.detail = worst->example;
    blameFailure(figure, rig, *worst);
  }
  result.figures.push_back(figure);
}

void addFailureFigures(TestResult& result, const TestRig& rig, const FailureRanking& ranking) {
  result.figures.push_back(countFailures(
      rig, ranking, "stopping-spines", Tr::tr("Spines, cores and uplinks that stop the job"),
      [](const RankedFailure& one) {
        return !one.isAtTheEdge && one.effect.impact >= JobImpact::Restarts;
      }));
  result.figures.push_back(
      countFailures(rig, ranking, "beyond-restart",
                    Tr::tr("Servers, links and leaves that cost more than a restart"),
                    [](const RankedFailure& one) {
                      return one.isAtTheEdge && one.effect.impact == JobImpact::Stops;
                    }));
  addWorstFailure(result, rig, ranking,
                  {.code = "bystander",
                   .title = Tr::tr("Speed lost by a tenant that does not use the part"),
                   .unit = FigureUnit::Share,
                   .threshold = &setting::mostNeighbourLoss},
                  [](const RankedFailure& one) { return one.effect.bystanderLoss; });
  addWorstFailure(result, rig, ranking,
                  {.code = "recovery",
                   .title = Tr::tr("Longest recovery"),
                   .unit = FigureUnit::Time,
                   .threshold = &setting::mostRecovery},
                  [](const RankedFailure& one) {
                    return one.effect.impact == JobImpact::Stops
                               ? std::nullopt
                               : std::optional(one.effect.outage.total().value());
                  });
  addWorstFailure(result, rig, ranking,
                  {.code = "slowdown",
                   .title = Tr::tr("Slowdown without one spine, core or uplink"),
                   .unit = FigureUnit::Share,
                   .threshold = &setting::mostFailureSlowdown},
                  [](const RankedFailure& one) {
                    return isPlainLoss(one) && !one.isAtTheEdge &&
                                   one.effect.impact != JobImpact::Stops
                               ? std::optional(one.effect.slowdown.median)
                               : std::nullopt;
                  });
}

void addDrillProcedures(TestResult& result, const TestRig& rig, const FailureRanking& ranking) {
  const Collective load{Op::AllReduce, Algorithm::Auto, Bytes(0x1p33),
                        rig.firstGpus(rig.cluster.gpuCount())};
  std::set<QString> kinds;
  for (const RankedFailure& ranked : ranking.failures) {
    if (!isPlainLoss(ranked) || !kinds.insert(ranked.kind).second) continue;
    const Outage& outage = ranked.effect.outage;
    if (ranked.effect.impact == JobImpact::Reroutes) {
      result.procedures.push_back(
          {Tr::tr("%1 during the run, which goes on: its longest pause").arg(ranked.kind),
           collectiveCommand(rig, load) + " -N 0", FigureUnit::Time, outage.stall().value(),
           Bound::AtMost});
    } else if (ranked.effect.impact == JobImpact::Restarts) {
      result.procedures.push_back(
          {Tr::tr("%1 during training: the time until it runs again from its checkpoint")
               .arg(ranked.kind),
           "sacct -D -j $JOB -o start,end,state", FigureUnit::Time,
           (outage.stall() + outage.restart).value(), Bound::AtMost});
    }
  }
}

}  // namespace

TestResult testRecovery(const TestRig& rig, const FailureRanking& ranking) {
  TestResult result{AcceptanceTest::Recovery};
  if (rig.training != nullptr) {
    addFailureFigures(result, rig, ranking);
    addDrillProcedures(result, rig, ranking);
    result.notes << rankingNote(ranking, rig.scenario.settings);
  } else {
    TestCheck figure = noneAllowed("job", Tr::tr("Jobs that cannot run even without a failure"), 1);
    for (const Finding& finding : rig.simulation.findings) {
      if (finding.severity() == Severity::Error) figure.cause = finding.detail();
    }
    result.figures.push_back(figure);
  }

  const std::vector<int> missed = devicesWithoutOutOfBand(rig.inventory.fabric);
  TestCheck figure = noneAllowed("out-of-band", Tr::tr("Devices out of reach with the fabric down"),
                                 countOf(missed));
  if (!missed.empty()) {
    figure.cause = Tr::tr("The out-of-band network does not reach %1.")
                       .arg(rig.inventory.fabric.deviceName(missed.front()));
    figure.culprit.device = missed.front();
  }
  result.figures.push_back(figure);
  result.procedures.push_back(
      {Tr::tr("With the fabric switched off: management addresses that do not answer"),
       "fping -u -f addresses", FigureUnit::Count, figure.value});

  constexpr int mostBars = 8;
  result.plot = {Tr::tr("Job time lost to the worst single failures"), FigureUnit::Time};
  for (const RankedFailure& ranked : ranking.failures) {
    const auto isSame = [&](const TestPlot::Bar& bar) { return bar.title == ranked.kind; };
    if (countOf(result.plot.bars) < mostBars && std::ranges::none_of(result.plot.bars, isSame))
      result.plot.bars.push_back({ranked.kind, ranked.effect.harm.value()});
  }
  return result;
}

}  // namespace weft

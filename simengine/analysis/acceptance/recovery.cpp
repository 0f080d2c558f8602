#include <algorithm>
#include <functional>
#include <vector>

#include "model/core/settings/acceptance_settings.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/network/out_of_band.h"
#include "simengine/study/drill_result.h"

namespace weft {
namespace {

using FailureFilter = std::function<bool(const RankedFailure&)>;

bool isPlainLoss(const RankedFailure& ranked) {
  return ranked.kind.mode == FailureMode::Down &&
         (ranked.kind.part == FailedPart::Device || ranked.kind.part == FailedPart::Link);
}

void blameFailure(TestCheck& check, const TestRig& rig, const RankedFailure& ranked) {
  const FailureSite site = siteOf(ranked.failure, rig.inventory);
  check.cause = ranked;
  check.culprit = {site.device, site.links};
}

TestCheck countFailures(const TestRig& rig, const FailureRanking& ranking, const QString& code,
                        const CheckSubject& subject, const FailureFilter& isBad) {
  TestCheck check = noneAllowed(code, subject, 0);
  for (const RankedFailure& ranked : ranking.failures) {
    if (!isPlainLoss(ranked) || !isBad(ranked)) continue;
    if (check.value == 0) blameFailure(check, rig, ranked);
    check.value += ranked.alike;
  }
  return check;
}

/// Adds the check for the failure with the largest value, if any has one.
void addWorstFailure(TestResult& result, const TestRig& rig, const FailureRanking& ranking,
                     TestCheck check,
                     const std::function<std::optional<double>(const RankedFailure&)>& valueOf) {
  const auto worst = std::ranges::max_element(ranking.failures, {}, valueOf);
  if (worst == ranking.failures.end() || !valueOf(*worst)) return;
  check.value = *valueOf(*worst) < 1e-9 ? 0 : *valueOf(*worst);
  check.bound = Bound::AtMost;
  if (check.value > 0) blameFailure(check, rig, *worst);
  result.checks.push_back(check);
}

void addFailureChecks(TestResult& result, const TestRig& rig, const FailureRanking& ranking) {
  result.checks.push_back(countFailures(
      rig, ranking, "stopping-spines", checked::StoppingSpines{}, [](const RankedFailure& one) {
        return !one.isAtTheEdge() && hangsTheJob(one.effect.impact);
      }));
  result.checks.push_back(countFailures(
      rig, ranking, "beyond-restart", checked::BeyondRestart{}, [](const RankedFailure& one) {
        return one.isAtTheEdge() && one.effect.impact == JobImpact::Stops;
      }));
  addWorstFailure(result, rig, ranking,
                  {.code = "bystander",
                   .subject = checked::BystanderLoss{},
                   .unit = Unit::Share,
                   .threshold = &setting::mostNeighbourLoss},
                  [](const RankedFailure& one) { return one.effect.bystanderLoss; });
  addWorstFailure(result, rig, ranking,
                  {.code = "recovery",
                   .subject = checked::LongestRecovery{},
                   .unit = Unit::Time,
                   .threshold = &setting::mostRecovery},
                  [](const RankedFailure& one) {
                    return one.effect.impact == JobImpact::Stops
                               ? std::nullopt
                               : std::optional(one.effect.outage.total().value());
                  });
  addWorstFailure(result, rig, ranking,
                  {.code = "slowdown",
                   .subject = checked::FailureSlowdown{},
                   .unit = Unit::Share,
                   .threshold = &setting::mostFailureSlowdown},
                  [](const RankedFailure& one) {
                    return isPlainLoss(one) && !one.isAtTheEdge() &&
                                   one.effect.impact != JobImpact::Stops
                               ? std::optional(one.effect.slowdown.median)
                               : std::nullopt;
                  });
}

void addDrillProcedures(TestResult& result, const TestRig& rig, const FailureRanking& ranking) {
  const delivery::CollectiveRun load{referenceMessage, rig.cluster.gpuCount()};
  std::vector<FailureKind> kinds;
  for (const RankedFailure& ranked : ranking.failures) {
    if (!isPlainLoss(ranked) || std::ranges::count(kinds, ranked.kind) > 0) continue;
    kinds.push_back(ranked.kind);
    const Outage& outage = ranked.effect.outage;
    if (ranked.effect.impact == JobImpact::Reroutes) {
      result.procedures.push_back({delivery::PauseAfter{ranked.kind, load}, Unit::Time,
                                   outage.stall().value(), Bound::AtMost});
    } else if (ranked.effect.impact == JobImpact::Restarts) {
      result.procedures.push_back({delivery::RestartAfter{ranked.kind}, Unit::Time,
                                   (outage.stall() + outage.restart).value(), Bound::AtMost});
    }
  }
}

}  // namespace

TestResult testRecovery(const TestRig& rig, const FailureRanking& ranking) {
  TestResult result{AcceptanceTest::Recovery};
  if (isDrillable(*rig.simulation, rig.settings)) {
    addFailureChecks(result, rig, ranking);
    addDrillProcedures(result, rig, ranking);
  } else {
    TestCheck check = noneAllowed("job", checked::JobsThatCannotRun{}, 1);
    for (const Finding& finding : rig.simulation->findings) {
      if (finding.severity() == Severity::Error) check.cause = cause::JobRefused{finding};
    }
    result.checks.push_back(check);
  }

  const std::vector<int> missed = devicesWithoutOutOfBand(rig.inventory.fabric);
  TestCheck check = noneAllowed("out-of-band", checked::OutOfReach{}, countOf(missed));
  if (!missed.empty()) {
    check.cause = cause::NoOutOfBand{missed.front()};
    check.culprit.device = missed.front();
  }
  result.checks.push_back(check);
  result.procedures.push_back({delivery::SilentAddresses{}, Unit::Count, check.value});
  return result;
}

}  // namespace weft

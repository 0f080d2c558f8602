#include "simengine/analysis/compare/remedy.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/overloaded.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/editing/apply_settings.h"
#include "model/sizing/effective_value.h"
#include "simengine/analysis/acceptance/suite.h"

namespace weft {
namespace {

using Changes = std::vector<Assignment>;

bool isSoldWithAllPaths(const TestedDesign& design) {
  const auto sold = balancingSoldWith(design.scenario.design, design.scenario.catalog);
  return design.transport == Transport::InfiniBand || (sold && usesAllPaths(*sold));
}

/// Each is tried by itself.
Changes betterSpreading(const TestedDesign& design) {
  if (usesAllPaths(design.routing.balancing) || isSoldWithAllPaths(design))
    return {{setting::balancing.key, nameOf(Balancing::Adaptive)}};
  Changes changes;
  if (const auto sold = balancingSoldWith(design.scenario.design, design.scenario.catalog))
    changes.push_back({setting::balancing.key, nameOf(*sold)});
  for (const int pairs : {4, 16}) {
    if (pairs > design.scenario.settings.get(setting::queuePairs))
      changes.push_back({setting::queuePairs.key, QString::number(pairs)});
  }
  changes.push_back({setting::balancing.key, nameOf(Balancing::Adaptive)});
  return changes;
}

QString networksWithOutOfBand(const Design& design) {
  QStringList names{nameOf(Network::Compute), nameOf(Network::OutOfBand)};
  for (const Group& group : design.groups) names << nameOf(group.network);
  names.removeDuplicates();
  return names.join(',');
}

Changes changesAgainst(const CheckCause& found, const TestedDesign& design) {
  const Assignment leavesInFull{setting::oversubscription.key, "1"};
  const Assignment coresInFull{setting::coreOversubscription.key, "1"};
  const Assignment onRails{setting::wiring.key, "rail"};
  const Assignment twoSpines{setting::spines.key, "2"};
  const Assignment trimming{setting::congestion.key, "uec"};
  const auto spreadingAnd = [&](const Changes& others) {
    Changes changes = betterSpreading(design);
    changes.insert(changes.end(), others.begin(), others.end());
    return changes;
  };
  return std::visit(
      Overloaded{
          [&](const cause::Collisions&) { return betterSpreading(design); },
          [&](const cause::Bottleneck&) {
            return spreadingAnd({leavesInFull, coresInFull, onRails});
          },
          [&](const cause::Queues&) {
            return spreadingAnd({leavesInFull, coresInFull, trimming});
          },
          [&](const cause::PausesOrLoss&) {
            return spreadingAnd(
                {{setting::congestion.key, "dcqcn"}, leavesInFull, coresInFull, trimming});
          },
          [&](const cause::FullUplinks&) {
            return Changes{leavesInFull, coresInFull};
          },
          [&](const Cut&) {
            return Changes{leavesInFull, coresInFull, onRails};
          },
          [&](const cause::NoWay&) { return Changes{onRails}; },
          [&](const cause::MissingRail&) { return Changes{onRails}; },
          [&](const cause::WrongRail&) { return Changes{onRails}; },
          [&](const PathDiversity&) {
            return Changes{twoSpines, leavesInFull, onRails};
          },
          [&](const RankedFailure&) {
            return spreadingAnd({twoSpines, leavesInFull, {setting::planes.key, "2"}});
          },
          [&](const cause::NoOutOfBand&) {
            return Changes{{setting::networks.key, networksWithOutOfBand(design.scenario.design)}};
          },
          [](const auto&) { return Changes(); }},
      found);
}

struct Attempt {
  std::optional<Finding> mended;
  Changes assignments;
  Study study;
  std::shared_ptr<const Acceptance> tests;

  [[nodiscard]] double scoreIn(AcceptanceTest test) const {
    const TestResult& result = tests->of(test);
    double sum = 0;
    for (const TestCheck& check : result.checks) sum += check.score(study.settings());
    return result.canRun() ? sum / static_cast<double>(result.checks.size()) : 0;
  }
};

/// Empty if the change is refused, changes nothing, or leaves an error that was not there.
std::optional<Attempt> attemptAfter(const Study& original, const Attempt& before,
                                    const Assignment& change, const CancelToken& cancel) {
  Changes assignments = before.assignments;
  std::erase_if(assignments, [&](const Assignment& earlier) { return earlier.key == change.key; });
  assignments.push_back(change);
  // A pinned number of spines would keep the ratio as it is.
  if (change.key == setting::oversubscription.key && original.settings().isSet(setting::spines))
    assignments.push_back({setting::spines.key, {}});
  try {
    Scenario scenario = original.scenario();
    Remedy{.mended = before.mended, .assignments = assignments}.applyTo(scenario);
    if (testAlike(scenario, before.study.scenario())) return {};
    const Study study(std::move(scenario));
    if (hasErrors(study.evaluation(cancel).findings()) &&
        !hasErrors(original.evaluation(cancel).findings()))
      return {};
    return Attempt{before.mended, assignments, study, acceptanceOf(study, cancel)};
  } catch (const InputError&) {
    return {};
  }
}

/// A drawing may have its out-of-band network, and lack some links to it.
std::optional<Attempt> attemptToManage(const Study& original, const CancelToken& cancel) {
  for (const Finding& finding : original.inventory(cancel).findings) {
    if (!finding.fix || finding.code() != "oob-missing") continue;
    try {
      Scenario scenario = original.scenario();
      finding.fix(scenario);
      const Study study(std::move(scenario));
      return Attempt{finding, {}, study, acceptanceOf(study, cancel)};
    } catch (const InputError&) {
      return {};
    }
  }
  return {};
}

bool keepsWhatPassed(const Attempt& start, const Attempt& attempt) {
  return std::ranges::all_of(allAcceptanceTests, [&](AcceptanceTest test) {
    return !start.tests->of(test).passes(start.study.settings()) ||
           attempt.tests->of(test).passes(attempt.study.settings());
  });
}

Remedy remedyOf(AcceptanceTest test, const Attempt& start, const Attempt& cure,
                const CancelToken& cancel) {
  const TestedDesign& cured = cure.tests->design;
  return {.test = test,
          .mended = cure.mended,
          .assignments = cure.assignments,
          .price = {outcomeOf(start.study, cancel), outcomeOf(cure.study, cancel)},
          .testsPassed = scoreOf(*cure.tests, cure.study.settings()).passed,
          .needsOtherParts = !usesAllPaths(start.tests->design.routing.balancing) &&
                             usesAllPaths(cured.routing.balancing) && !isSoldWithAllPaths(cured)};
}

}  // namespace

QStringList Remedy::applyTo(Scenario& scenario) const {
  if (mended) mended->fix(scenario);
  return assignments.empty() ? QStringList() : applySettings(scenario, assignments);
}

std::optional<Remedy> remedyFor(const Study& study, AcceptanceTest test,
                                const CancelToken& cancel) {
  constexpr int mostChanges = 3;
  constexpr double leastGain = 1e-3;
  const Attempt start{{}, {}, study, acceptanceOf(study, cancel)};
  Attempt best = start;
  for (int round = 0; round < mostChanges; ++round) {
    const Attempt from = best;
    const TestCheck* failed = from.tests->of(test).worstFailed(from.study.settings());
    if (failed == nullptr) break;
    for (const Assignment& change : changesAgainst(failed->cause, from.tests->design)) {
      std::optional<Attempt> attempt = attemptAfter(study, from, change, cancel);
      if (!attempt && round == 0 && std::holds_alternative<cause::NoOutOfBand>(failed->cause))
        attempt = attemptToManage(study, cancel);
      if (!attempt || !keepsWhatPassed(start, *attempt)) continue;
      if (attempt->tests->of(test).passes(attempt->study.settings()))
        return remedyOf(test, start, *attempt, cancel);
      if (attempt->scoreIn(test) > best.scoreIn(test) + leastGain) best = *attempt;
    }
    if (best.tests == from.tests) break;
  }
  return {};
}

}  // namespace weft

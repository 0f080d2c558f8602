#include "simengine/study/drill_finding.h"

#include <algorithm>

#include "model/checks/simulation/failures.h"
#include "model/checks/simulation/traffic.h"
#include "model/core/integers.h"
#include "model/editing/drills.h"

namespace weft {
namespace {

/// A waiver knows it by its ids, in any language.
Value failureArgument(const Failure& failure, const Scenario& scenario,
                      const Inventory& inventory) {
  return Value::list({nameOf(failure.part), nameOf(failure.mode), failure.device.group.text,
                      Value::count(failure.device.ordinal), failure.peer.group.text,
                      Value::count(failure.peer.ordinal), Value::count(failure.parallel),
                      Value::share(failure.share)})
      .shownAs(describeFailure(failure, scenario, inventory));
}

Value outageArgument(const Outage& outage) {
  std::vector<Value> parts;
  for (const auto& [pattern, time] : {std::pair(finding::outageOfDetection, outage.detection),
                                      {finding::outageOfRerouting, outage.rerouting},
                                      {finding::outageOfTimeout, outage.timeout},
                                      {finding::outageOfRestart, outage.restart},
                                      {finding::outageOfLostWork, outage.lostWork}}) {
    if (time > Seconds()) parts.push_back(Value::phrase(pattern, {time}));
  }
  return parts.empty() ? Value::phrase(finding::noOutage) : Value::list(std::move(parts));
}

Value slowdownArgument(const Slowdown& slowdown) {
  constexpr double leastNamedSpread = 5e-5;
  Value share = Value::share(slowdown.median);
  if (slowdown.seeds == 1) return Value::phrase(finding::lastingSlowdown, {share});
  if (slowdown.most - slowdown.least >= leastNamedSpread) {
    share = Value::phrase(finding::medianAndRange,
                          {share, Value::share(slowdown.least), Value::share(slowdown.most)});
  }
  return Value::phrase(finding::lastingSlowdownOverSeeds, {share, Value::count(slowdown.seeds)});
}

}  // namespace

Value failureList(const std::vector<Failure>& failures, const Scenario& scenario,
                  const Inventory& inventory) {
  constexpr int mostNamed = 3;
  std::vector<Value> named(std::min(mostNamed, countOf(failures)));
  for (int i = 0; i < countOf(named); ++i)
    named[i] = failureArgument(failures[i], scenario, inventory);
  Value list = Value::list(std::move(named), "; ");
  if (countOf(failures) <= mostNamed) return list;
  return Value::phrase(finding::andMoreFailures,
                       {list, Value::count(countOf(failures) - mostNamed)});
}

Value impactArgument(const FailureEffect& effect) {
  const Outage& outage = effect.outage;
  const bool serving = effect.isOfServing();
  switch (effect.impact) {
    case JobImpact::Unaffected:
      return Value::phrase(serving ? finding::servingIsUnaffected : finding::jobIsUnaffected);
    case JobImpact::Slows:
      return Value::phrase(serving ? finding::servingGoesOn : finding::jobGoesOn);
    case JobImpact::Stalls:
      return Value::phrase(serving ? finding::servingStalls : finding::jobStalls, {outage.total()});
    case JobImpact::Reroutes:
      return Value::phrase(finding::jobReroutes, {outage.total(), outageArgument(outage)});
    case JobImpact::Restarts:
      if (serving)
        return Value::phrase(finding::servingRestarts, {outage.total(), outageArgument(outage),
                                                        Value::share(*effect.restartedShare)});
      return Value::phrase(finding::jobRestarts, {outage.total(), outageArgument(outage)});
    case JobImpact::Stops:
      return Value::phrase(serving ? finding::servingStops : finding::jobStops,
                           {effect.parted ? Value::phrase(refusal::unreachableServer,
                                                          {effect.parted->to, effect.parted->from})
                                          : Value::phrase(finding::tooFewServersLeft)});
  }
  return {};
}

Finding findingOfDrill(const DrillResult& drill, const Scenario& scenario,
                       const Inventory& inventory) {
  std::vector<Value> said;
  const auto say = [&](const char* pattern, std::vector<Value> arguments) {
    said.push_back(Value::phrase(pattern, std::move(arguments)));
  };
  const bool isJudged = drill.subject != DrillResult::Subject::None;
  const bool stops = isJudged && drill.effect.impact == JobImpact::Stops;
  if (!drill.failures.empty()) {
    say(finding::failedParts, {failureList(drill.failures, scenario, inventory)});
    if (isJudged) said.push_back(impactArgument(drill.effect));
    if (isJudged && !stops) said.push_back(slowdownArgument(drill.effect.slowdown));
  }
  if (const auto& ceilings = drill.ceilings)
    say(finding::ceilingAfterFailures,
        {Value::count(ceilings->left), Value::count(ceilings->usual)});
  if (!drill.missing.empty())
    say(finding::failedPartsAreGone, {failureList(drill.missing, scenario, inventory)});
  const FindingKind* stopped =
      drill.hitsTheJob() ? &finding::stoppedByFailures : &finding::servingStoppedByFailures;
  return {.kind = stops ? stopped : &finding::failuresInForce,
          .arguments = {Value::list(std::move(said), " ")},
          .fix = [](Scenario& edited) { setDrill(edited, {}); }};
}

}  // namespace weft

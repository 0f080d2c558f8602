#include "views/results/failures/failure_results.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/study/drill_finding.h"

namespace weft {
namespace {

constexpr double leastVisibleLoss = 5e-5;

/// As in "+3.1%" or "+3.1% (+0.4% to +5%)".
QString slowdownText(const Slowdown& slowdown) {
  if (slowdown.most - slowdown.least < leastVisibleLoss) return signedShare(slowdown.median);
  return Tr::tr("%1 (%2 to %3)")
      .arg(signedShare(slowdown.median), signedShare(slowdown.least), signedShare(slowdown.most));
}

QString cascadeText(const FailureEffect& effect) {
  if (effect.mayDeadlock) return Tr::tr("may deadlock");
  return effect.overloadedLinks > 0
             ? Tr::tr("hot links: %1").arg(formatCount(effect.overloadedLinks))
             : Value().text();
}

Value dashIfBrief(Seconds time) {
  return time < microseconds(1000) ? Value(time).shownAs(Value().text()) : Value(time);
}

QString deviceFailureTitle(Role role) {
  if (role == Role::Server) return Tr::tr("A server fails");
  if (role == Role::Spine) return Tr::tr("A spine fails");
  return role == Role::Core ? Tr::tr("A core fails") : Tr::tr("A leaf fails");
}

}  // namespace

QString impactTitle(JobImpact impact) {
  switch (impact) {
    case JobImpact::Unaffected:
      return Tr::tr("Unaffected");
    case JobImpact::Slows:
      return Tr::tr("Goes on");
    case JobImpact::Stalls:
      return Tr::tr("Stalls");
    case JobImpact::Reroutes:
      return Tr::tr("Reroutes");
    case JobImpact::Restarts:
      return Tr::tr("Restarts");
    case JobImpact::Stops:
      return Tr::tr("Stops");
  }
  return {};
}

QString failureKindTitle(const FailureKind& kind) {
  if (kind.part == FailedPart::Device) return deviceFailureTitle(kind.role);
  if (kind.part == FailedPart::Trunk) return Tr::tr("A trunk is cut");
  QString link = Tr::tr("A server link");
  if (isSwitch(kind.role))
    link = kind.role == Role::Leaf ? Tr::tr("A leaf uplink") : Tr::tr("A spine uplink");
  if (kind.part == FailedPart::Port) return Tr::tr("%1 loses its port").arg(link);
  switch (kind.mode) {
    case FailureMode::Down:
      return Tr::tr("%1 is pulled").arg(link);
    case FailureMode::Degraded:
      return Tr::tr("%1 is degraded").arg(link);
    case FailureMode::Flapping:
      return Tr::tr("%1 flaps").arg(link);
  }
  return {};
}

QStringList effectSentences(const FailureEffect& effect) {
  QStringList all{impactArgument(effect).text()};
  if (effect.impact != JobImpact::Stops) {
    all << (effect.slowdown.seeds > 1
                ? Tr::tr("Slowdown from then on: %1 over %2 hash seeds.")
                      .arg(slowdownText(effect.slowdown), formatCount(effect.slowdown.seeds))
                : Tr::tr("Slowdown from then on: %1.").arg(slowdownText(effect.slowdown)));
    if (effect.serversLost > 0)
      all << Tr::tr("Servers left out: %1.").arg(formatCount(effect.serversLost));
  }
  if (effect.overloadedLinks > 0)
    all << Tr::tr("Links that now carry more than any did before: %1.")
               .arg(formatCount(effect.overloadedLinks));
  if (effect.mayDeadlock) all << Tr::tr("The routes can now deadlock.");
  if (effect.bystanderLoss) {
    all << (*effect.bystanderLoss < leastVisibleLoss
                ? Tr::tr("A tenant that does not use the part keeps its speed.")
                : Tr::tr("A tenant that does not use the part loses %1.")
                      .arg(formatPercent(*effect.bystanderLoss)));
  }
  if (effect.unmanagedDevices > 0)
    all << Tr::tr("Devices that lose out-of-band access: %1.")
               .arg(formatCount(effect.unmanagedDevices));
  return all;
}

Metrics effectMetrics(const FailureEffect& effect) {
  const bool stops = effect.impact == JobImpact::Stops;
  const auto unlessStopped = [&](double share) {
    return Value::in(Unit::Share, stops ? std::nullopt : std::optional(share));
  };
  const Outage& outage = effect.outage;
  const Slowdown& slowdown = effect.slowdown;
  Value median = unlessStopped(slowdown.median);
  if (!stops) median = median.shownAs(slowdownText(slowdown));
  Value bystander = Value::in(Unit::Share, effect.bystanderLoss);
  if (effect.bystanderLoss) bystander = bystander.shownAs(signedShare(-*effect.bystanderLoss));
  return {{"fate", Tr::tr("The job"), Value::term(effect.impact, impactTitle)},
          {"recovery_s", Tr::tr("Recovery time"),
           stops ? Value::in(Unit::Time, std::nullopt).shownAs(Tr::tr("after repair"))
                 : dashIfBrief(outage.total())},
          {"slowdown", Tr::tr("Slowdown"), median},
          {"overloaded_links", Tr::tr("Cascade"),
           Value::count(effect.overloadedLinks).shownAs(cascadeText(effect))},
          {"bystander_loss", Tr::tr("Neighbour"), bystander},
          {"harm_s", Tr::tr("Harm"), dashIfBrief(effect.harm)},
          field("detection_s", outage.detection),
          field("rerouting_s", outage.rerouting),
          field("timeout_s", outage.timeout),
          field("restart_s", outage.restart),
          field("lost_work_s", outage.lostWork),
          field("least_slowdown", unlessStopped(slowdown.least)),
          field("most_slowdown", unlessStopped(slowdown.most)),
          field("hash_seeds", Value::count(slowdown.seeds)),
          field("servers_lost", Value::count(effect.serversLost)),
          field("may_deadlock", Value::yesNo(effect.mayDeadlock)),
          field("unmanaged_devices", Value::count(effect.unmanagedDevices))};
}

void addEffectColumns(Table& table) {
  for (const Metric& metric : effectMetrics({})) table.columns.push_back(Column::of(metric));
}

void addEffectCells(std::vector<Cell>& cells, const FailureEffect& effect) {
  const std::size_t impact = cells.size();
  for (const Metric& metric : effectMetrics(effect)) cells.emplace_back(metric.value);
  if (effect.impact == JobImpact::Stops) cells[impact].tone = Tone::Bad;
}

QString failureStory(const RankedFailure& ranked, const Scenario& scenario,
                     const Inventory& inventory) {
  return Tr::tr("%1.").arg(describeFailure(ranked.failure, scenario, inventory)) + ' ' +
         effectSentences(ranked.effect).join(' ');
}

Table rankingTable(const FailureRanking& ranking, const Scenario& scenario,
                   const Inventory& inventory, RankingColumns shown) {
  Table table{.columns = {{Tr::tr("Failure"), "kind"},
                          Column::field("part"),
                          Column::field("mode"),
                          {Tr::tr("Alike"), "alike"}},
              .key = "single_failures"};
  table.columns.back().isShown = shown.showsAlike;
  addEffectColumns(table);
  table.columns.emplace_back(Tr::tr("Example"), "example").isShown = shown.showsExample;
  for (const RankedFailure& ranked : ranking.failures) {
    const QString example = describeFailure(ranked.failure, scenario, inventory);
    std::vector<Cell> cells{{failureKindTitle(ranked.kind), Tone::Plain, example},
                            nameOf(ranked.failure.part),
                            nameOf(ranked.failure.mode),
                            Value::count(ranked.alike)};
    addEffectCells(cells, ranked.effect);
    cells.emplace_back(example);
    table.add(std::move(cells), countOf(table.rows));
  }
  return table;
}

QString rankingNote(const FailureRanking& ranking, const Settings& settings) {
  qint64 all = 0;
  for (const RankedFailure& ranked : ranking.failures) all += ranked.alike;
  QString note =
      Tr::tr(
          "%1 single failures fall into %2 classes, and the part of each that the job loads most "
          "was failed. Harm is the job time lost until a repair after %3.")
          .arg(formatCount(all), formatCount(std::ssize(ranking.failures)),
               formatDuration(settings.get(setting::repairTime)));
  if (!ranking.isExact)
    note += ' ' + Tr::tr("The wiring is irregular, so the parts of a class differ somewhat.");
  if (ranking.seedUse == SeedUse::Sparing)
    note += ' ' + Tr::tr(
                      "At this size, a failure that leaves the step unchanged under the job's "
                      "median hash seed is not tried under others. Set hash-seeds to try all.");
  if (!trains(settings))
    note +=
        ' ' +
        Tr::tr("Here the job is serving: a slowdown is that of its tokens, with the same users.");
  if (trains(settings) && serves(settings))
    note +=
        ' ' + Tr::tr("The job is training. To judge serving instead, set the workload to serving.");
  return note;
}

}  // namespace weft

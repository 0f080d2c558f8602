#include "views/results/failures/failure_results.h"

#include <cmath>

#include "model/core/format.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/analysis/compare/outcome.h"

namespace weft {
namespace {

constexpr double leastVisibleChange = 5e-5;

QString fateSentence(const FailureEffect& effect) {
  const QString total = formatDuration(effect.outage.total());
  switch (effect.impact) {
    case JobImpact::Unaffected:
      return Tr::tr("The job sends nothing that way.");
    case JobImpact::Slows:
      return Tr::tr("The job goes on without a break.");
    case JobImpact::Stalls:
      return Tr::tr("Each flap stalls the job for %1.").arg(total);
    case JobImpact::Reroutes:
      return Tr::tr("Traffic reroutes after %1 (%2).").arg(total, outageText(effect.outage));
    case JobImpact::Restarts:
      return Tr::tr("The job hangs and restarts, which costs %1 (%2).")
          .arg(total, outageText(effect.outage));
    case JobImpact::Stops:
      return Tr::tr("The job hangs and cannot restart. %1").arg(effect.whyItStops);
  }
  return {};
}

}  // namespace

QString impactTitle(JobImpact impact) {
  return QStringList{Tr::tr("Unaffected"), Tr::tr("Goes on"),  Tr::tr("Stalls"),
                     Tr::tr("Reroutes"),   Tr::tr("Restarts"), Tr::tr("Stops")}
      .at(static_cast<int>(impact));
}

QString slowdownText(const Slowdown& slowdown) {
  if (slowdown.most - slowdown.least < leastVisibleChange) return signedShare(slowdown.median);
  return Tr::tr("%1 (%2 to %3)")
      .arg(signedShare(slowdown.median), signedShare(slowdown.least), signedShare(slowdown.most));
}

QString outageText(const Outage& outage) {
  QStringList parts;
  for (const auto& [title, time] : {std::pair(Tr::tr("detection %1"), outage.detection),
                                    {Tr::tr("rerouting %1"), outage.rerouting},
                                    {Tr::tr("transport timeout %1"), outage.timeout},
                                    {Tr::tr("restart %1"), outage.restart},
                                    {Tr::tr("work since the checkpoint %1"), outage.lostWork}}) {
    if (time > Seconds()) parts << title.arg(formatDuration(time));
  }
  return parts.isEmpty() ? Tr::tr("none") : parts.join(", ");
}

QStringList effectSentences(const FailureEffect& effect) {
  QStringList all{fateSentence(effect)};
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
    all << (*effect.bystanderLoss < leastVisibleChange
                ? Tr::tr("A tenant that does not use the part keeps its speed.")
                : Tr::tr("A tenant that does not use the part loses %1.")
                      .arg(formatPercent(*effect.bystanderLoss)));
  }
  if (effect.unmanagedDevices > 0)
    all << Tr::tr("Devices that lose out-of-band access: %1.")
               .arg(formatCount(effect.unmanagedDevices));
  return all;
}

QStringList effectHeader() {
  return {Tr::tr("The job"), Tr::tr("Recovery"),  Tr::tr("Slowdown"),
          Tr::tr("Cascade"), Tr::tr("Neighbour"), Tr::tr("Harm")};
}

QStringList effectCells(const FailureEffect& effect) {
  const QString none = "–";
  const bool stops = effect.impact == JobImpact::Stops;
  const auto timeText = [&](Seconds time) {
    return time < microseconds(1000) ? none : formatDuration(time);
  };
  QString cascade = none;
  if (effect.overloadedLinks > 0)
    cascade = Tr::tr("hot links: %1").arg(formatCount(effect.overloadedLinks));
  if (effect.mayDeadlock) cascade = Tr::tr("may deadlock");
  return {impactTitle(effect.impact),
          stops ? Tr::tr("after repair") : timeText(effect.outage.total()),
          stops ? none : slowdownText(effect.slowdown),
          cascade,
          effect.bystanderLoss ? signedShare(-*effect.bystanderLoss) : none,
          timeText(effect.harm)};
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
  if (!trains(settings))
    note += ' ' + Tr::tr("The project only serves, so a training job of its model stands in.");
  return note;
}

}  // namespace weft

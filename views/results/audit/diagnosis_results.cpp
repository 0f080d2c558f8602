#include "views/results/audit/diagnosis_results.h"

#include <algorithm>
#include <span>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

QString portTitle(const QString& device, const QString& port) {
  return port.isEmpty() ? device : Tr::tr("%1 [%2]").arg(device, port);
}

QString portTitle(const Suspect& suspect) {
  return portTitle(suspect.device, suspect.port);
}

QString stuckText(const Diagnosis& found) {
  const CounterSeries& first = found.firstStuck;
  return Tr::tr(
             "%1 of %2 is stuck at %3, and so shows nothing. Clear it and record again. Stuck "
             "counters in all: %4.")
      .arg(first.name, portTitle(first.device, first.port), QString::number(first.stuckAt, 'f', 0),
           formatCount(found.stuckCounters));
}

QString evidenceText(const Diagnosis& found) {
  const QString steps = formatCount(countOf(found.steps.steps));
  const QString slow = formatCount(countOf(found.steps.slow));
  const QString lost = formatPercent(found.shareOfLostTime);
  switch (found.evidence) {
    case Evidence::NoStepTimes:
      return Tr::tr("Without the job's step times, nothing shows whether these events slowed it.");
    case Evidence::DifferentTimes:
      return Tr::tr(
                 "The counters and the steps cover different times: their starts are %1 apart. If "
                 "the clocks or time zones differ, give the offset.")
          .arg(formatDuration(found.offset));
    case Evidence::TooFewSteps:
      return Tr::tr("The counters cover too few steps to know the job's usual pace.");
    case Evidence::SampledTooSeldom:
      return Tr::tr(
                 "The counters are sampled every %1, too seldom to tell slow steps from their "
                 "neighbours.")
          .arg(formatDuration(found.sampleInterval));
    case Evidence::NoSlowSteps:
      return Tr::
          tr("All %1 steps take about %2, so there are no slow ones to line the counters up with. "
             "A steady shortfall shows in nccl-tests, and against the predicted step time.")
              .arg(steps, formatDuration(Seconds(found.steps.usualDuration)));
    case Evidence::ClocksTooLoose:
      return Tr::tr("The clocks may disagree by %1, and the slow spells last only %2.")
          .arg(formatDuration(found.clockError), formatDuration(found.slowSpell));
    case Evidence::FitsWhenShifted:
      return Tr::
          tr("Congestion does not line up with the slow steps, but would if about %1 s were added "
             "to the steps' times. Check the clocks, and give the offset if they do disagree.")
              .arg(formatNumber(found.offset.value()));
    case Evidence::ExplainsTooLittle:
      return Tr::tr(
                 "Congestion at %1 goes with only %2 of the time lost in slow steps. The rest has "
                 "another cause.")
          .arg(portTitle(found.suspects.front()), lost);
    case Evidence::TooFewHits:
      return Tr::tr(
                 "Counters of %1 rise in %2 of %3 slow steps, which is too few to rule out chance. "
                 "Record for longer.")
          .arg(portTitle(found.hint), formatCount(found.hint.slowStepsHit), slow);
    case Evidence::SuspectsFit: {
      const Suspect& first = found.suspects.front();
      if (first.signal == Signal::LinkDowns) {
        return Tr::tr("The link at %1 goes down in %2 of %3 slow steps, and in %4 of %5 others.")
            .arg(portTitle(first), formatCount(first.slowStepsHit), slow,
                 formatCount(first.usualStepsHit), formatCount(countOf(found.steps.usual)));
      }
      return Tr::tr(
                 "Congestion goes with %1 of the time lost in slow steps. The clearest sign is at "
                 "%2 (%3): raised in %4 of %5 slow steps, and in %6 of %7 others.")
          .arg(lost, portTitle(first), signalTitle(first.signal), formatCount(first.slowStepsHit),
               slow, formatCount(first.usualStepsHit), formatCount(countOf(found.steps.usual)));
    }
    case Evidence::NoCongestion:
      return Tr::tr("No port shows a queue, a pause, an ECN mark or a drop.");
    case Evidence::NoCoincidence:
      return Tr::
          tr("%1 of %2 steps are slow, and no port is more congested in them than in the others.")
              .arg(slow, steps);
  }
  return {};
}

QString pauseCauseText(PauseOrigin::Kind kind) {
  switch (kind) {
    case PauseOrigin::Kind::SlowNic:
      return Tr::tr(
          "The NIC sends pauses: it cannot pass data on to its host fast enough. Look at its PCIe "
          "link and firmware.");
    case PauseOrigin::Kind::FullQueue:
      return Tr::tr(
          "This port's queue fills although nothing pauses it: more arrives than the link "
          "carries.");
    case PauseOrigin::Kind::UnpausedSwitch:
      return Tr::tr(
          "The switch sends pauses and receives none. The counters do not show which of its queues "
          "fills.");
    case PauseOrigin::Kind::Unknown:
      return Tr::tr(
          "Every switch that sends pauses also receives them, and this one sends most. The origin "
          "is not among the counters, or the pauses form a loop.");
  }
  return {};
}

Table pauseOriginsTable(const Diagnosis& found) {
  Table table{.columns = {Column::field("device"), Column::field("port"),
                          Column::field("devices_paused"), Column(), Column({}, "explanation")},
              .key = "pause_origins"};
  for (const PauseOrigin& origin : found.origins)
    table.add({origin.device, origin.port, Value::count(origin.devicesPaused),
               pauseOriginTitle(origin), pauseExplanation(origin)});
  return table;
}

}  // namespace

QString diagnosisHeadline(const Diagnosis& found) {
  switch (found.verdict) {
    case Verdict::Network:
      return Tr::tr("The network, here: %1").arg(portTitle(found.device, found.port));
    case Verdict::NotNetwork:
      return Tr::tr("Not the network: look at data loading, storage, placement or the model");
    case Verdict::CannotTell:
      return Tr::tr("This data cannot tell");
  }
  return {};
}

QString diagnosisReason(const Diagnosis& found) {
  if (found.blindSpot == BlindSpot::Stuck) return stuckText(found);
  QStringList sentences{evidenceText(found)};
  if (found.blindSpot == BlindSpot::Switches)
    sentences << Tr::tr("But the counters cover only %1 of the design's %2 compute switches.")
                     .arg(formatCount(found.watchedSwitches), formatCount(found.computeSwitches));
  if (found.blindSpot == BlindSpot::Signals)
    sentences << Tr::tr(
        "But to clear the fabric, the counters must include drops, and pauses, ECN marks or queue "
        "depth.");
  return sentences.join(' ');
}

QStringList diagnosisNotes(const Diagnosis& found) {
  QStringList notes = found.readerNotes;
  if (found.stuckCounters > 0 && found.blindSpot != BlindSpot::Stuck) notes << stuckText(found);
  if (const UnplacedNames& devices = found.unknownDevices; devices.count > 0)
    notes << Tr::tr(
                 "Devices that the design lacks: %1, such as %2. Import the cluster's wiring to "
                 "place them.")
                 .arg(formatCount(devices.count), devices.device);
  if (const UnplacedNames& ports = found.unlinkedPorts; ports.count > 0)
    notes << Tr::tr("Ports that have no link in the design: %1, such as %2.")
                 .arg(formatCount(ports.count), portTitle(ports.device, ports.port));
  if (found.hasOneTimeZone)
    notes << Tr::tr("Only one of the two files gives a time zone; the other is read as UTC.");
  if (found.stepsLeftOut > 0)
    notes << Tr::tr("Steps outside the time of the counters, and left out: %1.")
                 .arg(formatCount(found.stepsLeftOut));
  return notes;
}

QString pauseOriginTitle(const PauseOrigin& origin) {
  return Tr::tr("Pauses start at %1").arg(portTitle(origin.device, origin.port));
}

QString pauseExplanation(const PauseOrigin& origin) {
  QStringList sentences{pauseCauseText(origin.kind)};
  if (!origin.furthestPath.isEmpty())
    sentences << Tr::tr("Pauses spread along %1.").arg(origin.furthestPath.join(" → "));
  return sentences.join(' ');
}

Table suspectsTable(const Diagnosis& found, int most) {
  Table table{.columns = {Column::field("device"),
                          {Tr::tr("Port"), "port"},
                          {Tr::tr("Counter"), "signal"},
                          {Tr::tr("Slow steps"), "slow_steps"},
                          {Tr::tr("Other steps"), "other_steps"},
                          Column::field("total")}};
  const auto among = [](int hit, const std::vector<int>& steps) {
    return Value::count(hit).shownAs(
        Tr::tr("%1 of %2").arg(formatCount(hit), formatCount(countOf(steps))));
  };
  for (const Suspect& one :
       std::span(found.suspects).first(std::min(countOf(found.suspects), most))) {
    table.add({one.device, Value(one.port).shownAs(portTitle(one)),
               Value::term(one.signal, signalTitle), among(one.slowStepsHit, found.steps.slow),
               among(one.usualStepsHit, found.steps.usual), Value::number(one.total)});
  }
  return table;
}

Section diagnosisSection(const Diagnosis& found) {
  constexpr int suspectsShown = 10;
  const QString headline = diagnosisHeadline(found);
  const QString reason = diagnosisReason(found);
  Table allSuspects = suspectsTable(found, countOf(found.suspects)).forPrograms();
  allSuspects.key = "suspects";
  Section section;
  section.add(Callout{headline, reason});
  section.add(Metrics{field("verdict", nameOf(found.verdict)), field("headline", headline),
                      field("reason", reason), field("device", found.device),
                      field("port", found.port),
                      field("steps", Value::count(countOf(found.steps.steps))),
                      field("slow_steps", Value::count(countOf(found.steps.slow))),
                      field("share_of_lost_time", Value::share(found.shareOfLostTime))});
  section.add(pauseOriginsTable(found));
  section.add(suspectsTable(found, suspectsShown));
  section.add(std::move(allSuspects));
  section.add(Bullets{diagnosisNotes(found)});
  return section;
}

Chart stepTimesChart(const Diagnosis& found, const Counters& counters) {
  Series all{.style = Series::Style::Line};
  Series slow{.name = Tr::tr("Slow steps"), .style = Series::Style::Points};
  for (const JobStep& step : found.steps.steps)
    all.points.push_back({step.end - counters.start, step.duration()});
  for (const int step : found.steps.slow) slow.points.push_back(all.points[step]);
  XyPlot plot{.x = {Tr::tr("Time (s)")}, .y = {Tr::tr("Step time (s)")}};
  if (!all.points.empty()) plot.series = {all, slow};
  return {.key = "step-times", .title = Tr::tr("Step times"), .content = std::move(plot)};
}

Chart counterChart(const Diagnosis& found, const Counters& counters) {
  const CounterSeries& series = mostTellingSeries(counters, found);
  Series rate{.name = portTitle(series.device, series.port), .style = Series::Style::Line};
  for (const CounterSpan& span : series.spans)
    rate.points.push_back({span.to - counters.start, span.amount / (span.to - span.from)});
  const QString title = signalTitle(series.signal);
  return {
      .key = "counter",
      .title = Tr::tr("Counter over time"),
      .content = XyPlot{.x = {Tr::tr("Time (s)")},
                        .y = {series.signal == Signal::Depth ? title : Tr::tr("%1 / s").arg(title),
                              Unit::LargeCount},
                        .series = {rate}}};
}

}  // namespace weft

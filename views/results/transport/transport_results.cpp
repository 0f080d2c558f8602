#include "views/results/transport/transport_results.h"

#include <QLocale>

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {
namespace {

QString headroomText(const TransportConfig& config) {
  if (config.fixedHeadroom) return formatBytes(*config.fixedHeadroom);
  return Tr::tr("By cable, up to %1")
      .arg(formatBytes(Bytes(config.neededHeadroom[config.neediestLink])));
}

QString classesText(const TransportConfig& config) {
  QStringList classes{Tr::tr("Training %1").arg(config.trainingPriority)};
  if (config.storagePriority) classes << Tr::tr("storage %1").arg(*config.storagePriority);
  if (config.hasNotificationClass) classes << Tr::tr("notifications %1").arg(notificationPriority);
  return classes.join(", ");
}

}  // namespace

QString envelopeSentence(const TransportAnalysis& study) {
  const TransportConfig& config = study.config;
  const LosslessEnvelope& envelope = study.envelope;
  if (config.scheme == Scheme::Credits)
    return Tr::tr(
        "Lossless at any incast and cable length: a port sends only what the next has room for.");
  if (config.scheme == Scheme::UltraEthernet)
    return Tr::tr(
        "Not lossless, by design: a full queue trims packets, which are sent again, and nothing is "
        "paused.");
  QString incast = Tr::tr("any incast");
  if (const std::optional<int> most = envelope.mostLossless)
    incast = *most < 2 ? Tr::tr("no incast")
                       : Tr::tr("incasts of up to %1 senders").arg(formatCount(*most));
  const QString cable = formatLength(envelope.longestCable);
  const QString own = formatLength(config.neediestLength);
  const QString verdict =
      envelope.isLossless
          ? Tr::tr("Lossless for %1, with cables of up to %2; the longest here is %3.")
                .arg(incast, cable, own)
          : Tr::tr(
                "Not lossless: the buffers cover %1 and cables of up to %2, against %3 senders and "
                "%4 here.")
                .arg(incast, cable, formatCount(study.senders), own);
  return verdict + ' ' +
         (envelope.mostUnpaused == 0 ? Tr::tr("Even two senders keep being paused.")
                                     : Tr::tr("Once settled, up to %1 senders need no pause.")
                                           .arg(formatCount(envelope.mostUnpaused)));
}

QString deadlockSentence(const TransportAnalysis& study) {
  if (study.config.scheme == Scheme::UltraEthernet)
    return Tr::tr("Nothing is paused, so nothing can deadlock.");
  if (!study.cycle.empty())
    return Tr::tr("Deadlock is possible: buffers can wait in the circle %1.")
        .arg(cycleText(study.cluster, study.cycle));
  const DetourCycle& detour = study.detour;
  QString intact = Tr::tr("No buffers wait for each other in a circle.");
  if (detour.tried == 0) return intact;
  if (detour.cycle.empty()) {
    return intact + ' ' +
           Tr::tr("Nor do they on the detours of %1 of the %2 failures of one or two links.")
               .arg(formatCount(detour.tried), formatCount(static_cast<qint64>(detour.possible)));
  }
  QStringList failed;
  for (const int link : detour.failedLinks) failed << linkTitle(*study.cluster.fabric, link);
  return intact + ' ' +
         Tr::tr("After a failure of %1, detours form one: %2.")
             .arg(QLocale().createSeparatedList(failed), cycleText(study.cluster, detour.cycle));
}

QString queueHeading(PortQueue queue, const TransportConfig& config) {
  return Tr::tr("%1 queue, priority %2").arg(portQueueTitle(queue)).arg(priorityOf(queue, config));
}

QString tuningSentence(const Tuning& tuning) {
  QStringList counts;
  for (const int senders : tuning.senders) counts << formatCount(senders);
  return Tr::tr(
             "Tuned for incasts of %1 senders; each result is the worst of them. It is a starting "
             "point, to be validated on the hardware.")
      .arg(QLocale().createSeparatedList(counts));
}

TransportTable configTable(const TransportConfig& config) {
  TransportTable table{"ll", {Tr::tr("Transport"), schemeTitle(config.scheme)}};
  if (config.scheme == Scheme::Dcqcn) {
    table.rows << QStringList{Tr::tr("ECN marking"), Tr::tr("From %1, rising to %2 at %3")
                                                         .arg(formatBytes(config.marking.kmin),
                                                              formatPercent(config.marking.pmax),
                                                              formatBytes(config.marking.kmax))};
  }
  if (config.usesPfc()) {
    table.rows << QStringList{Tr::tr("An input pauses at"), formatBytes(config.xoff)}
               << QStringList{Tr::tr("Headroom of a port"), headroomText(config)}
               << QStringList{Tr::tr("Priorities"), classesText(config)};
  }
  const QString size = formatBytes(config.buffer.size);
  table.rows << QStringList{Tr::tr("Switch buffer"),
                            config.isBufferEstimated ? Tr::tr("%1 (estimate)").arg(size) : size};
  if (config.usesPfc())
    table.rows << QStringList{Tr::tr("Of that, headroom"), formatBytes(config.buffer.headroom)};
  table.rows << QStringList{Tr::tr("Round trip"), formatDuration(config.roundTrip)};
  return table;
}

TransportTable alternativesTable(const TransportAnalysis& study) {
  TransportTable table{"lrrr",
                       {Tr::tr("%1 senders").arg(formatCount(study.senders)), Tr::tr("Throughput"),
                        Tr::tr("Wait"), Tr::tr("Paused")}};
  for (const IncastOutcome& outcome : study.alternatives) {
    const PortState& state = outcome.settled;
    table.rows << QStringList{schemeTitle(outcome.scheme), formatPercent(state.throughput),
                              formatDuration(state.meanQueue / toByteRate(study.config.portRate)),
                              formatPercent(state.heldShare)};
  }
  return table;
}

TransportTable lossTable(const TransportAnalysis& study) {
  TransportTable table{
      "lrrrrr",
      {Tr::tr("Recovery"), Tr::tr("Loss"), Tr::tr("Goodput"), Tr::tr("Repeats in a million"),
       Tr::tr("Timeouts in a million"), Tr::tr("Job's step")}};
  for (const auto& [loss, retransmission, step] : study.losses) {
    const QString longer =
        step && study.step
            ? Tr::tr("%1, from %2").arg(formatDuration(*step), formatDuration(*study.step))
            : QString();
    table.rows << QStringList{
        retransmission.isSelective ? Tr::tr("Selective repeat") : Tr::tr("Go-back-N"),
        Tr::tr("%1 %").arg(QLocale().toString(loss * 100)),
        formatPercent(retransmission.goodput(loss)),
        formatCount(std::llround(1e6 * retransmission.retransmissions(loss))),
        formatNumber(1e6 * retransmission.timeouts(loss)),
        longer};
  }
  return table;
}

TransportTable counterTable(const TransportAnalysis& study, PortQueue queue) {
  TransportTable table{"lllrr",
                       {Tr::tr("Counter"), Tr::tr("On a NIC"), Tr::tr("In SONiC"),
                        Tr::tr("Highest"), Tr::tr("Ports")}};
  const int priority = priorityOf(queue, study.config);
  for (const PortCounter counter : allPortCounters) {
    float highest = 0;
    int ports = 0;
    for (const PortCounters& port : study.counters(queue)) {
      highest = std::max(highest, port[counter]);
      ports += port[counter] > 0 ? 1 : 0;
    }
    table.rows << QStringList{portCounterTitle(counter), nicCounterName(counter, priority),
                              switchCounterName(counter, priority),
                              formatPortCounter(counter, highest), formatCount(ports)};
    table.keys.push_back(static_cast<int>(counter));
  }
  return table;
}

TransportTable hotPortTable(const TransportAnalysis& study, PortQueue queue, int mostRows) {
  TransportTable table{"lrrrrr",
                       {Tr::tr("Hot port"), Tr::tr("Senders"), Tr::tr("Queue"), Tr::tr("ECN marks"),
                        Tr::tr("Links it pauses"), Tr::tr("Victim flows")}};
  const FabricCounters& counters = study.counters(queue);
  for (int link = 0; link < countOf(counters); ++link) {
    if (counters[link].senders > 0) table.keys.push_back(link);
  }
  std::ranges::stable_sort(table.keys, std::greater(), [&](int link) {
    return std::pair(counters[link].pausedLinks, counters[link].senders);
  });
  table.keys.resize(std::min(countOf(table.keys), mostRows));
  for (const int link : table.keys) {
    const PortCounters& port = counters[link];
    table.rows << QStringList{study.cluster.resourceName(link),
                              formatCount(port.senders),
                              formatBytes(Bytes(port[PortCounter::Queue])),
                              formatPortCounter(PortCounter::EcnMarks, port[PortCounter::EcnMarks]),
                              formatCount(port.pausedLinks),
                              formatCount(port.victims)};
  }
  return table;
}

TransportTable tuningTable(const Tuning& tuning) {
  const auto column = [](const TransportConfig& config, const TuningScore& score) {
    return QStringList{formatBytes(config.marking.kmin),
                       formatBytes(config.marking.kmax),
                       formatPercent(config.marking.pmax),
                       formatBytes(config.xoff),
                       headroomText(config),
                       config.shortfallOn(config.neediestLink) > 0 ? Tr::tr("No") : Tr::tr("Yes"),
                       formatPercent(score.settledThroughput),
                       formatPercent(score.onsetThroughput),
                       formatPercent(score.pausedShare),
                       formatDuration(score.queueDelay)};
  };
  const QStringList titles{Tr::tr("ECN Kmin"),
                           Tr::tr("ECN Kmax"),
                           Tr::tr("ECN Pmax"),
                           Tr::tr("PFC Xoff"),
                           Tr::tr("Headroom"),
                           Tr::tr("Headroom covers every cable"),
                           Tr::tr("Throughput, settled"),
                           Tr::tr("Throughput, first %1").arg(formatDuration(plottedOnset)),
                           Tr::tr("Paused, settled"),
                           Tr::tr("Queue delay, settled")};
  const QStringList before = column(tuning.before, tuning.scoreBefore);
  const QStringList after = column(tuning.after, tuning.scoreAfter);
  TransportTable table{"lrr", {Tr::tr("Tuning"), Tr::tr("Before"), Tr::tr("After")}};
  for (int i = 0; i < countOf(titles); ++i)
    table.rows << QStringList{titles[i], before[i], after[i]};
  return table;
}

}  // namespace weft

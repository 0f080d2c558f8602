#include "views/results/transport/transport_results.h"

#include <algorithm>

#include <QLocale>

#include "model/core/format.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "views/results/traffic/link_results.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/transport/config_results.h"
#include "views/results/transport/transport_names.h"

namespace weft {
namespace {

Table incastTable(const QString& key, const std::vector<IncastOutcome>& outcomes,
                  const TransportAnalysis& analysis) {
  Table table{.columns = {{Tr::tr("%1 senders").arg(formatCount(analysis.senders)), "scheme"},
                          {Tr::tr("Throughput"), "throughput"},
                          Tr::tr("Wait"),
                          {Tr::tr("Paused"), "paused_share"},
                          Column::field("senders"),
                          Column::field("mean_queue_bytes"),
                          Column::field("peak_queue_bytes")},
              .key = key};
  for (const IncastOutcome& outcome : outcomes) {
    const PortState& state = outcome.settled;
    table.add({Value::term(outcome.scheme, schemeTitle), Value::share(state.throughput),
               state.meanQueue / toByteRate(analysis.config.portRate),
               Value::share(state.heldShare), Value::count(outcome.senders), state.meanQueue,
               state.peakQueue});
  }
  return table;
}

/// People see this as a chart.
Table envelopeFields(const TransportAnalysis& analysis) {
  return incastTable("envelope", analysis.envelope.bySenders, analysis).forPrograms();
}

/// And this too.
Table onsetFields(const PortHistory& onset) {
  Table table{.columns = {Column::field("time_s"), Column::field("queue_bytes"),
                          Column::field("sender_gbps"), Column::field("port_gbps")},
              .key = "incast"};
  for (const PortSample& sample : onset.samples)
    table.add({sample.time, sample.queue, sample.senderRate, sample.portRate});
  return table;
}

Table transportFindingsTable(const Findings& findings) {
  Table table{.columns = {Column::field("code"), Column::field("severity"), Column({}, "message")},
              .key = "findings"};
  for (const Finding& found : findings)
    table.add({found.code(), nameOf(found.severity()), found.message()});
  return table;
}

}  // namespace

QString envelopeSentence(const TransportAnalysis& analysis) {
  const TransportConfig& config = analysis.config;
  const LosslessEnvelope& envelope = analysis.envelope;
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
          ? Tr::tr(
                "The network is lossless for %1, with cables of up to %2; the longest here is %3.")
                .arg(incast, cable, own)
          : Tr::tr(
                "Not lossless: the buffers cover %1 and cables of up to %2, against %3 senders and "
                "%4 here.")
                .arg(incast, cable, formatCount(analysis.senders), own);
  return verdict + ' ' +
         (envelope.mostUnpaused == 0 ? Tr::tr("Even two senders keep being paused.")
                                     : Tr::tr("Once settled, up to %1 senders need no pause.")
                                           .arg(formatCount(envelope.mostUnpaused)));
}

QString deadlockSentence(const TransportAnalysis& analysis) {
  if (analysis.config.scheme == Scheme::UltraEthernet)
    return Tr::tr("Nothing is paused, so nothing can deadlock.");
  if (!analysis.cycle.empty())
    return Tr::tr("Deadlock is possible: buffers can wait in the circle %1.")
        .arg(cycleName(*analysis.cluster, analysis.cycle));
  const DetourCycle& detour = analysis.detour;
  QString intact = Tr::tr("With all links up, the routing cannot deadlock.");
  if (detour.tried == 0) return intact;
  if (detour.cycle.empty()) {
    return intact + ' ' +
           Tr::tr("A sample of link failures (%1) led to no deadlock either.")
               .arg(formatCount(detour.tried));
  }
  QStringList failed;
  for (const int link : detour.failedLinks) failed << linkTitle(analysis.inventory->fabric, link);
  return intact + ' ' +
         Tr::tr("After a failure of %1, the detours can: %2.")
             .arg(textLocale().createSeparatedList(failed),
                  cycleName(*analysis.cluster, detour.cycle));
}

Table alternativesTable(const TransportAnalysis& analysis) {
  return incastTable("alternatives", analysis.alternatives, analysis);
}

Table lossTable(const TransportAnalysis& analysis) {
  Table table{.columns = {{Tr::tr("Retransmission"), "selective_repeat"},
                          {Tr::tr("Loss"), "loss"},
                          {Tr::tr("Goodput"), "goodput"},
                          Tr::tr("Repeats in a million"),
                          Tr::tr("Timeouts in a million"),
                          {Tr::tr("Job's step"), "step_s"}},
              .key = "losses"};
  for (const auto& [loss, retransmission, step] : analysis.losses) {
    const Value longer =
        step && analysis.step
            ? Value(*step).shownAs(
                  Tr::tr("%1, from %2").arg(formatDuration(*step), formatDuration(*analysis.step)))
            : Value();
    table.add({Value::yesNo(retransmission.isSelective)
                   .shownAs(retransmission.isSelective ? Tr::tr("Selective repeat")
                                                       : Tr::tr("Go-back-N")),
               Value::share(loss).shownAs(Tr::tr("%1 %").arg(textLocale().toString(loss * 100))),
               Value::share(retransmission.goodput(loss)),
               Value::in(Unit::Count, 1e6 * retransmission.retransmissions(loss)),
               Value::number(1e6 * retransmission.timeouts(loss)), longer});
  }
  return table;
}

Table counterTable(const TransportAnalysis& analysis, PortQueue queue) {
  Table table{.columns = {Tr::tr("Counter"), Tr::tr("On a NIC"), Tr::tr("In SONiC"),
                          Tr::tr("Highest"), Tr::tr("Ports")}};
  const int priority = priorityOf(queue, analysis.config);
  for (int id = 0; id < countOf(allPortCounters); ++id) {
    const PortCounter counter = allPortCounters.at(id);
    float highest = 0;
    int ports = 0;
    for (const PortCounters& port : analysis.counters(queue)) {
      highest = std::max(highest, port[counter]);
      ports += port[counter] > 0 ? 1 : 0;
    }
    table.add({portCounterTitle(counter), nicCounterName(counter, priority),
               switchCounterName(counter, priority), portCounterValue(counter, highest),
               Value::count(ports)},
              id);
  }
  return table;
}

Table hotPortTable(const TransportAnalysis& analysis, PortQueue queue, int mostRows) {
  const FabricCounters& counters = analysis.counters(queue);
  std::vector<int> links;
  for (int link = 0; link < countOf(counters); ++link) {
    if (counters[link].senders > 0) links.push_back(link);
  }
  std::ranges::stable_sort(links, std::greater(), [&](int link) {
    return std::pair(counters[link].pausedLinks, counters[link].senders);
  });
  links.resize(std::min(countOf(links), mostRows));

  Table table{.columns = {{Tr::tr("Hot port"), "port"}, {Tr::tr("Senders"), "senders"}},
              .key = "hot_ports"};
  for (const PortCounter counter : allPortCounters) {
    Column& column = table.columns.emplace_back(portCounterTitle(counter), nameOf(counter));
    column.isShown = counter == PortCounter::Queue || counter == PortCounter::EcnMarks;
  }
  table.columns.emplace_back(Tr::tr("Links it pauses"), "paused_links");
  table.columns.emplace_back(Tr::tr("Victim flows"), "victims");
  for (const int link : links) {
    const PortCounters& port = counters[link];
    std::vector<Cell> cells{analysis.cluster->linkName(link), Value::count(port.senders)};
    for (const PortCounter counter : allPortCounters)
      cells.emplace_back(portCounterValue(counter, port[counter]));
    cells.emplace_back(Value::count(port.pausedLinks));
    cells.emplace_back(Value::count(port.victims));
    table.add(std::move(cells), link);
  }
  return table;
}

Section transportSection(const TransportAnalysis& analysis, PortQueue queue) {
  Section section;
  addFailuresNote(section, analysis.study.scenario());
  section.add(Paragraph{envelopeSentence(analysis) + '\n' + deadlockSentence(analysis)});
  section.add(Metrics{field("lossless", Value::yesNo(analysis.envelope.isLossless)),
                      field("queue", nameOf(queue))});
  section.add(configMetrics(analysis.config, "profile"));
  section.add(envelopeFields(analysis));
  section.add(onsetFields(analysis.onset));
  section.add(alternativesTable(analysis));
  section.add(counterTable(analysis, queue));
  section.add(hotPortTable(analysis, queue, hotPortsInBrief));
  section.add(lossTable(analysis));
  section.add(transportFindingsTable(analysis.findings));
  return section;
}

}  // namespace weft

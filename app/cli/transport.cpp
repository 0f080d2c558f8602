#include <QJsonArray>

#include "app/cli/traffic_output.h"
#include "model/core/files.h"
#include "views/results/transport/configuration.h"
#include "views/results/transport/transport_results.h"

namespace weft::cli {
namespace {

QString transportText(const TransportTable& content) {
  if (content.rows.isEmpty()) return {};
  Table table(content.alignments);
  table.add(content.header);
  for (const QStringList& row : content.rows) table.add(row);
  return table.text() + '\n';
}

QJsonObject scoreJson(const TransportConfig& config) {
  return {{"scheme", nameOf(config.scheme)},
          {"kmin_bytes", config.marking.kmin.value()},
          {"kmax_bytes", config.marking.kmax.value()},
          {"pmax", config.marking.pmax},
          {"xoff_bytes", std::floor(config.xoff.value())},
          {"headroom_bytes", std::ceil(config.headroomOn(config.neediestLink).value())},
          {"buffer_bytes", config.buffer.size.value()},
          {"buffer_is_estimate", config.isBufferEstimated}};
}

QJsonObject incastJson(const IncastOutcome& outcome) {
  return {{"scheme", nameOf(outcome.scheme)},
          {"senders", outcome.senders},
          {"throughput", outcome.settled.throughput},
          {"mean_queue_bytes", outcome.settled.meanQueue.value()},
          {"peak_queue_bytes", outcome.settled.peakQueue.value()},
          {"paused_share", outcome.settled.heldShare}};
}

template <class Items, class Describe>
QJsonArray arrayOfEach(const Items& items, Describe describe) {
  QJsonArray array;
  for (const auto& item : items) array.append(describe(item));
  return array;
}

QJsonObject transportJson(const TransportAnalysis& study, PortQueue queue) {
  const auto linkName = [&](int link) { return study.cluster.resourceName(link); };
  const auto hotPort = [&](int link) {
    const PortCounters& port = study.counters(queue)[link];
    QJsonObject json{{"port", linkName(link)},
                     {"senders", port.senders},
                     {"paused_links", port.pausedLinks},
                     {"victims", port.victims}};
    for (const PortCounter counter : allPortCounters) json[nameOf(counter)] = port[counter];
    return json;
  };
  const auto sample = [](const PortSample& at) {
    return QJsonObject{{"time_s", at.time.value()},
                       {"queue_bytes", at.queue.value()},
                       {"sender_gbps", inGbps(at.senderRate)},
                       {"port_gbps", inGbps(at.portRate)}};
  };
  const auto loss = [](const LossOutcome& outcome) {
    return QJsonObject{{"loss", outcome.loss},
                       {"selective_repeat", outcome.retransmission.isSelective},
                       {"goodput", outcome.retransmission.goodput(outcome.loss)},
                       {"step_s", outcome.step ? QJsonValue(outcome.step->value()) : QJsonValue()}};
  };
  const auto finding = [](const Finding& found) {
    return QJsonObject{{"code", found.code()},
                       {"severity", nameOf(found.severity())},
                       {"message", found.message()}};
  };
  return {{"profile", scoreJson(study.config)},
          {"lossless", study.envelope.isLossless},
          {"envelope", arrayOfEach(study.envelope.bySenders, incastJson)},
          {"alternatives", arrayOfEach(study.alternatives, incastJson)},
          {"incast", arrayOfEach(study.onset.samples, sample)},
          {"queue", nameOf(queue)},
          {"hot_ports", arrayOfEach(hotPortTable(study, queue, 100).keys, hotPort)},
          {"losses", arrayOfEach(study.losses, loss)},
          {"cycle", arrayOfEach(study.cycle, linkName)},
          {"detour_cycle", arrayOfEach(study.detour.cycle, linkName)},
          {"findings", arrayOfEach(study.findings, finding)}};
}

Answer runTransport(const Invocation& call) {
  const auto traffic = chosenOption<CountedTraffic>(call, "traffic");
  const auto queue = chosenOption<PortQueue>(call, "queue");
  const QString counters = outputPath(call, "counters", ".csv");
  const Scenario scenario = call.scenario();
  const auto inventory = std::make_shared<const Inventory>(takeInventory(scenario));
  FaultMask faults;
  for (const QString& ends : call.value("fail").split(';', Qt::SkipEmptyParts)) {
    for (const int link : linksNamed(ends, inventory->fabric)) faults.links[link] = 0;
  }
  const auto simulation = std::make_shared<const Simulation>(
      call.has("fail") ? simulate(scenario, *inventory, faults, {})
                       : simulate(scenario, *inventory));
  TransportAnalysis study = analyseTransport(scenario, {inventory, simulation}, traffic);
  if (!study.queues.contains(queue)) {
    throw InputError(Tr::tr("This design has no queue for %1: see storage-path and cnp-class.")
                         .arg(nameOf(queue)));
  }
  addWhatIfs(study, scenario, simulation->faults);
  if (!counters.isEmpty()) writeFileAtomically(counters, counterSheet(study));

  QString text = envelopeSentence(study) + '\n' + deadlockSentence(study) + "\n\n";
  for (const TransportTable& table :
       {configTable(study.config), alternativesTable(study), counterTable(study, queue),
        hotPortTable(study, queue, 5), lossTable(study)})
    text += transportText(table);
  for (const Finding& finding : study.findings) text += finding.message() + '\n';
  return {transportJson(study, queue), text.trimmed() + '\n'};
}

QJsonObject scoredJson(const TransportConfig& config, const TuningScore& score) {
  QJsonObject json = scoreJson(config);
  json["settled_throughput"] = score.settledThroughput;
  json["onset_throughput"] = score.onsetThroughput;
  json["paused_share"] = score.pausedShare;
  json["queue_delay_s"] = score.queueDelay.value();
  return json;
}

Answer runTune(const Invocation& call) {
  const QString sheet = outputPath(call, "sheet", ".csv");
  const QString sonic = outputPath(call, "sonic", ".json");
  const Scenario scenario = call.scenario();
  const TransportAnalysis study = analyseTransport(scenario, evaluate(scenario));
  const Tuning tuning = tuneTransport(study, scenario.settings);
  if (!sheet.isEmpty()) writeFileAtomically(sheet, parameterSheet(study, tuning.after));
  if (!sonic.isEmpty()) writeFileAtomically(sonic, sonicConfiguration(study, tuning.after));

  QJsonObject settings;
  QString options;
  for (const auto& [key, value] : tuning.settings) {
    settings[key] = value;
    if (value != "auto" || scenario.settings.isSet(settingByKey(key)))
      options += " --set " + key + '=' + value;
  }
  return {{{"before", scoredJson(tuning.before, tuning.scoreBefore)},
           {"after", scoredJson(tuning.after, tuning.scoreAfter)},
           {"senders", arrayOfEach(tuning.senders, [](int senders) { return senders; })},
           {"settings", settings}},
          transportText(tuningTable(tuning)) + tuningSentence(tuning) + '\n' +
              Tr::tr("To keep it: weft-cli set PROJECT%1").arg(options) + '\n'};
}

const Registration transportCommand([] {
  return Command{
      "transport",
      Tr::tr("Show queues, pauses, loss and deadlock on the compute network."),
      {"PROJECT"},
      {{"traffic", Tr::tr("Whose counters to show: job, incast or permutation."), "KIND", "job"},
       {"queue", Tr::tr("Which queue's counters to show: training, storage or notifications."),
        "CLASS", "training"},
       {"fail", Tr::tr("Fail the links between devices, as in \"leaf-1,spine-1;leaf-2,spine-2\"."),
        "A,B"},
       {"counters", Tr::tr("Write the counters of every port and queue to a CSV file."), "FILE"}},
      runTransport};
});

const Registration tuneCommand([] {
  return Command{"tune",
                 Tr::tr("Search the ECN and PFC settings for this design."),
                 {"PROJECT"},
                 {{"sheet", Tr::tr("Write the parameters to a CSV file."), "FILE"},
                  {"sonic", Tr::tr("Write SONiC's QoS and buffer tables to a JSON file."), "FILE"}},
                 runTune};
});

}  // namespace
}  // namespace weft::cli

#include <QJsonArray>

#include "app/cli/traffic_output.h"
#include "model/checks/take_inventory.h"
#include "model/core/files.h"
#include "model/editing/drills.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/transport/config_results.h"
#include "views/results/transport/configuration.h"
#include "views/results/transport/transport_results.h"

namespace weft::cli {
namespace {

/// With the links that --fail names cut, on top of the failures in force.
Study studyWithCutLinks(const Invocation& call) {
  Study kept = call.study();
  if (!call.has("fail")) return kept;
  const Inventory& inventory = kept.inventory();
  Scenario scenario = kept.scenario();
  Drill drill = scenario.drill;
  for (const QString& ends : call.value("fail").split(';', Qt::SkipEmptyParts)) {
    for (const int link : linksNamed(ends, inventory.fabric)) {
      const Failure cut = failureOfLink(inventory.fabric, link);
      if (std::ranges::count(drill.failures, cut) == 0) toggleFailure(drill, cut, inventory);
    }
  }
  setDrill(scenario, drill);
  return Study(scenario, kept.counted());
}

QJsonArray linkNamesJson(const Cluster& cluster, const std::vector<int>& directedLinks) {
  QJsonArray names;
  for (const int link : directedLinks) names.append(cluster.linkName(link));
  return names;
}

Answer runTransport(const Invocation& call) {
  constexpr int hotPortsInJson = 100;
  const auto traffic = chosenOption<CountedTraffic>(call, "traffic");
  const auto queue = chosenOption<PortQueue>(call, "queue");
  const QString counters = outputPath(call, "counters", ".csv");
  TransportAnalysis analysis = analyseTransport(studyWithCutLinks(call), traffic);
  if (!analysis.queues.contains(queue)) {
    throw InputError(Tr::tr("This design has no queue for %1: see storage-path and cnp-class.")
                         .arg(nameOf(queue)));
  }
  addWhatIfs(analysis);
  if (!counters.isEmpty()) writeFileAtomically(counters, counterSheet(analysis));

  Answer answer = Answer::of(transportSection(analysis, queue));
  const Table hotPorts = hotPortTable(analysis, queue, hotPortsInJson);
  answer.json[hotPorts.key] = asJson(hotPorts);
  answer.json["cycle"] = linkNamesJson(*analysis.cluster, analysis.cycle);
  answer.json["detour_cycle"] = linkNamesJson(*analysis.cluster, analysis.detour.cycle);
  return answer;
}

Answer runTune(const Invocation& call) {
  const QString sheet = outputPath(call, "sheet", ".csv");
  const QString sonic = outputPath(call, "sonic", ".json");
  const Study study = call.study();
  const TransportAnalysis analysis = analyseTransport(study);
  const Tuning tuning = tuneTransport(analysis);
  std::vector<FileContent> files;
  if (!sheet.isEmpty()) files.push_back({sheet, parameterSheet(analysis, tuning.after)});
  if (!sonic.isEmpty()) files.push_back({sonic, sonicConfiguration(analysis, tuning.after)});
  writeFilesAtomically(files);

  QJsonObject settings;
  QString options;
  for (const auto& [key, value] : tuning.settings) {
    settings[key] = value;
    if (value != "auto" || study.settings().isSet(settingByKey(key)))
      options += " --set " + key + '=' + value;
  }
  QJsonArray senders;
  for (const int count : tuning.senders) senders.append(count);
  Section section;
  addFailuresNote(section, study.scenario());
  section.addAll(tuningSection(tuning));
  section.add(Paragraph{Tr::tr("To keep it: weft-cli set PROJECT%1").arg(options)});
  Answer answer = Answer::of(section);
  answer.json["senders"] = senders;
  answer.json["settings"] = settings;
  return answer;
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

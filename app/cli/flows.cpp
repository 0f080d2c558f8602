#include <QFileInfo>
#include <QJsonArray>

#include "app/cli/traffic_output.h"
#include "model/core/format.h"
#include "model/physical/bom/inventory.h"
#include "simengine/collectives/traffic_file.h"

namespace weft::cli {
namespace {

std::vector<TrafficFlow> flowsOf(const Invocation& call, const Cluster& cluster, int seed) {
  const QString source = call.argument(1);
  const auto pattern = enumFromName<TrafficPattern>(source);
  if (!pattern || QFileInfo::exists(source)) return readTrafficFile(source, cluster);
  const std::vector<Bytes> sizes = messageSizes(call.value("bytes"));
  if (sizes.size() > 1) throw InputError(Tr::tr("Here --bytes takes one size."));
  return makeTraffic(cluster, *pattern, sizes.front(), seed,
                     countOption(call, "degree", 1, 1 << 20));
}

QJsonArray flowPathsJson(const Cluster& cluster, const TrafficResult& result) {
  QJsonArray flows;
  for (const RoutedTraffic::Flow& flow : result.flows) {
    QJsonArray paths;
    for (const Path& path : flow.paths) {
      QJsonArray devices{cluster.fabric->deviceName(cluster.senderOn(path.links.front()))};
      for (const int link : path.links)
        devices.append(cluster.fabric->deviceName(cluster.receiverOn(link)));
      paths.append(devices);
    }
    flows.append(paths);
  }
  return flows;
}

Answer runFlows(const Invocation& call) {
  const Scenario scenario = call.scenario();
  const Inventory inventory = takeInventory(scenario);
  const Cluster cluster = buildCluster(inventory.fabric, inventory.facility, scenario.settings);
  const std::vector<TrafficFlow> flows =
      flowsOf(call, cluster, scenario.settings.get(setting::seed));
  const TrafficAnalysis study =
      analyseTraffic(cluster, scenario.settings, flows, watchedLinks(call, inventory.fabric));

  QJsonArray finish;
  for (const Seconds time : study.result.finish) finish.append(time.value());
  Table table("ll");
  table.add({Tr::tr("Flows"), formatCount(countOf(flows))});
  table.add({Tr::tr("Last finish"), formatDuration(study.result.last)});
  if (study.range.seeds > 1) {
    table.add({Tr::tr("Over %1 hash seeds").arg(study.range.seeds),
               Tr::tr("%1 to %2")
                   .arg(formatDuration(study.range.least), formatDuration(study.range.most))});
  }
  table.add({Tr::tr("ECMP efficiency"), formatPercent(study.ecmpEfficiency)});
  Answer answer{{{"last_s", study.result.last.value()},
                 {"finish_s", finish},
                 {"over_seeds", rangeJson(study.range)},
                 {"ecmp_efficiency", study.ecmpEfficiency}},
                table.text()};
  if (call.has("paths")) answer.json["paths"] = flowPathsJson(cluster, study.result);
  addTrafficDetail(answer, study.detail);
  return answer;
}

const Registration flowsCommand([] {
  return Command{
      "flows",
      Tr::tr("Time a traffic matrix from a file, or a permutation, incast or bisection."),
      {"PROJECT", "TRAFFIC"},
      {{"bytes", Tr::tr("The size of each flow of a pattern."), "SIZE", "32M"},
       {"degree", Tr::tr("The senders of an incast."), "COUNT", "16"},
       {"paths", Tr::tr("Add the paths of flows that are not sprayed to the JSON.")},
       watchOption()},
      runFlows};
});

}  // namespace
}  // namespace weft::cli

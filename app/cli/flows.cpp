#include <QFileInfo>
#include <QJsonArray>

#include "app/cli/reading_options.h"
#include "app/cli/traffic_output.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/traffic/traffic_results.h"

namespace weft::cli {
namespace {

TrafficSource trafficSourceOf(const Invocation& call) {
  const QString name = call.argument(1);
  if (name.isEmpty())
    throw InputError(
        Tr::tr("TRAFFIC is a file, or one of %1.").arg(allNames<TrafficPattern>().join(", ")));
  const auto pattern = enumFromName<TrafficPattern>(name);
  if (!pattern || QFileInfo::exists(name)) return {.file = name};
  const std::vector<Bytes> sizes = messageSizes(call.value("bytes"));
  if (sizes.size() > 1) throw InputError(Tr::tr("Here --bytes takes one size."));
  return {.pattern = *pattern,
          .size = sizes.front(),
          .degree = countOption(call, "degree", 1, 1 << 20)};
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
  const Study study = call.study();
  const std::vector<TrafficFlow> flows = flowsFrom(study, trafficSourceOf(call), {}, call.files());
  const TrafficAnalysis analysis =
      analyseTraffic(study, flows, watchedLinks(call, study.inventory().fabric));

  Section section;
  addFailuresNote(section, study.scenario());
  section.add(flowsMetrics(analysis));
  if (const QString note = groupingNote(analysis); !note.isEmpty()) section.add(Paragraph{note});
  Answer answer = answerWithDetail(section, analysis.detail);
  QJsonArray finish;
  for (const Seconds time : analysis.result.finish) finish.append(time.value());
  answer.json["finish_s"] = finish;
  if (call.has("paths")) answer.json["paths"] = flowPathsJson(study.cluster(), analysis.result);
  return answer;
}

const Registration flowsCommand([] {
  return Command{
      "flows",
      Tr::tr("Time a traffic matrix from a file, or a permutation, incast or bisection."),
      {"PROJECT", "TRAFFIC"},
      withReadingOptions(
          {{"bytes", Tr::tr("The size of each flow of a pattern."), "SIZE", "32M"},
           {"degree", Tr::tr("The senders of an incast."), "COUNT", "16"},
           {"paths", Tr::tr("Add the paths of flows that are not sprayed to the JSON.")},
           watchOption()}),
      runFlows};
});

}  // namespace
}  // namespace weft::cli

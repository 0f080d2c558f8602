#include "app/cli/traffic_output.h"

#include <QJsonArray>

#include "model/core/format.h"
#include "model/core/parse.h"

namespace weft::cli {
namespace {

QString loadSparkline(const std::vector<double>& loads) {
  constexpr std::size_t stride = 5;
  const QString bars = " ▁▂▃▄▅▆▇█";
  QString line;
  for (std::size_t i = stride / 2; i < loads.size(); i += stride)
    line += bars[std::clamp(static_cast<int>(std::ceil(loads[i] * 8 - 0.01)), 0, 8)];
  return line;
}

void addResourceLoads(Answer& answer, const QString& key, const QString& title,
                      const std::vector<ResourceLoad>& loads) {
  QJsonArray list;
  Table table("lrrl");
  table.add({title, Tr::tr("Busy"), Tr::tr("Alike"), Tr::tr("Load over time")});
  for (const ResourceLoad& load : loads) {
    QJsonArray overTime;
    for (const double share : load.overTime) overTime.append(std::round(share * 1e3) / 1e3);
    list.append(QJsonObject{{"name", load.name},
                            {"busy", load.busyShare},
                            {"alike", load.alike},
                            {"load_over_time", overTime}});
    table.add({load.name, formatPercent(load.busyShare), formatCount(load.alike),
               loadSparkline(load.overTime)});
  }
  answer.json[key] = list;
  if (!loads.empty()) answer.text += '\n' + table.text();
}

}  // namespace

std::vector<Bytes> messageSizes(const QString& text) {
  constexpr Bytes largest(0x1p50);
  const auto first = parseBytes(text.section(':', 0, 0));
  const auto last = text.contains(':') ? parseBytes(text.section(':', 1)) : first;
  if (!first || !last || *first < Bytes(1) || *last < *first || *last > largest) {
    throw InputError(Tr::tr("--bytes cannot be \"%1\": it takes a size from 1 byte to 1 PiB such "
                            "as 128M, or a range such as 1M:8G.")
                         .arg(text));
  }
  std::vector<Bytes> sizes;
  for (Bytes size(std::round(first->value())); sizes.empty() || size <= *last; size += size)
    sizes.push_back(size);
  return sizes;
}

QCommandLineOption watchOption() {
  return {"link", Tr::tr("Also show the load over time between two devices, as in leaf-1,spine-2."),
          "A,B"};
}

std::vector<int> linksNamed(const QString& ends, const Fabric& fabric) {
  const QString a = ends.section(',', 0, 0).trimmed();
  const QString b = ends.section(',', 1).trimmed();
  std::vector<int> endOfDevice(fabric.devices.size());
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    const QString name = fabric.deviceName(i);
    endOfDevice[i] = name == a ? 1 : name == b ? 2 : 0;
  }
  std::vector<int> links;
  for (int i = 0; i < countOf(fabric.links); ++i) {
    if (endOfDevice[fabric.links[i].lower.device] + endOfDevice[fabric.links[i].upper.device] == 3)
      links.push_back(i);
  }
  if (links.empty()) throw InputError(Tr::tr("No link joins \"%1\" and \"%2\".").arg(a, b));
  return links;
}

std::vector<int> watchedLinks(const Invocation& call, const Fabric& fabric) {
  std::vector<int> directed;
  if (!call.has("link")) return directed;
  for (const int link : linksNamed(call.value("link"), fabric))
    directed.insert(directed.end(), {upwards(link), downwards(link)});
  return directed;
}

QJsonObject rangeJson(const SeedRange& range) {
  return {{"least_s", range.least.value()},
          {"median_s", range.median.value()},
          {"most_s", range.most.value()},
          {"seeds", range.seeds}};
}

void addTrafficDetail(Answer& answer, const TrafficDetail& detail) {
  answer.json["flow_times_s"] = QJsonObject{{"least", detail.flowTimeAt(0).value()},
                                            {"median", detail.flowTimeAt(0.5).value()},
                                            {"p95", detail.flowTimeAt(0.95).value()},
                                            {"p99", detail.flowTimeAt(0.99).value()},
                                            {"most", detail.flowTimeAt(1).value()}};
  answer.text +=
      '\n' +
      Tr::tr("Flow times: least %1, median %2, 99th percentile %3, most %4.")
          .arg(formatDuration(detail.flowTimeAt(0)), formatDuration(detail.flowTimeAt(0.5)),
               formatDuration(detail.flowTimeAt(0.99)), formatDuration(detail.flowTimeAt(1))) +
      '\n';
  addResourceLoads(answer, "bottlenecks", Tr::tr("Held back by"), detail.bottlenecks);
  addResourceLoads(answer, "links", Tr::tr("Link"), detail.watched);
}

}  // namespace weft::cli

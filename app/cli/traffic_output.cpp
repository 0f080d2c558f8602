#include "app/cli/traffic_output.h"

#include <cmath>

#include <QJsonArray>

#include "model/core/parse.h"
#include "views/results/traffic/traffic_results.h"

namespace weft::cli {
namespace {

/// A cell cannot hold a list, so each row gets its load over time here.
void addLoadsOverTime(QJsonObject& json, const Table& table,
                      const std::vector<ResourceLoad>& loads) {
  QJsonArray rows = asJson(table);
  for (int i = 0; i < countOf(loads); ++i) {
    QJsonArray overTime;
    for (const double share : loads[i].overTime) overTime.append(std::round(share * 1e3) / 1e3);
    QJsonObject row = rows[i].toObject();
    row["load_over_time"] = overTime;
    rows[i] = row;
  }
  json[table.key] = rows;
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

Answer answerWithDetail(Section section, const TrafficDetail& detail) {
  const Table bottlenecks = bottleneckTable(detail);
  const Table watched = watchedLinkTable(detail);
  section.add(flowTimeMetrics(detail));
  section.add(bottlenecks);
  section.add(watched);
  Answer answer = Answer::of(section);
  addLoadsOverTime(answer.json, bottlenecks, detail.bottlenecks);
  addLoadsOverTime(answer.json, watched, detail.watched);
  return answer;
}

}  // namespace weft::cli

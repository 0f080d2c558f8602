#include <QJsonArray>

#include "app/cli/traffic_output.h"
#include "model/physical/bom/inventory.h"
#include "simengine/analysis/traffic/benchmark.h"

namespace weft::cli {
namespace {

Answer runCollective(const Invocation& call) {
  CollectiveQuery query{
      chosenOption<Op>(call, "op"), chosenOption<Algorithm>(call, "algorithm"),
      call.has("bytes") ? messageSizes(call.value("bytes")) : usualMessageSizes()};
  const Scenario scenario = call.scenario();
  const Inventory inventory = takeInventory(scenario);
  const Cluster cluster = buildCluster(inventory.fabric, inventory.facility, scenario.settings);
  if (call.has("gpus")) query.ranks = countOption(call, "gpus", 2, std::max(2, cluster.gpuCount()));
  query.watched = watchedLinks(call, inventory.fabric);
  const CollectiveBenchmark benchmark = benchmarkCollective(cluster, scenario.settings, query);

  const bool hasRange = benchmark.rows.back().range.seeds > 1;
  const auto decimals = [](double value, int places) {
    return QString::number(value, 'f', places);
  };
  QJsonArray results;
  Table table("rllrrrrr");
  QStringList header{Tr::tr("size (B)"),  Tr::tr("algorithm"),    Tr::tr("protocol"),
                     Tr::tr("time (us)"), Tr::tr("algbw (GB/s)"), Tr::tr("busbw (GB/s)")};
  if (hasRange) header << Tr::tr("over seeds") << Tr::tr("ECMP efficiency");
  table.add(header);
  for (const CollectiveRow& row : benchmark.rows) {
    const double algbw = inGigabytesPerSecond(row.algorithmBandwidth);
    const double busbw = inGigabytesPerSecond(row.busBandwidth);
    results.append(QJsonObject{{"bytes", row.size.value()},
                               {"algorithm", nameOf(row.algorithm)},
                               {"protocol", nameOf(row.time.schedule.protocol)},
                               {"time_s", row.time.total().value()},
                               {"algbw_gbs", algbw},
                               {"busbw_gbs", busbw},
                               {"over_seeds", rangeJson(row.range)},
                               {"ecmp_efficiency", row.ecmpEfficiency}});
    QStringList cells{decimals(row.size.value(), 0),
                      nameOf(row.algorithm),
                      nameOf(row.time.schedule.protocol),
                      decimals(row.time.total() / microseconds(1), 1),
                      decimals(algbw, 2),
                      decimals(busbw, 2)};
    if (hasRange) {
      cells << decimals(busbw * (row.range.median / row.range.most), 1) + "–" +
                   decimals(busbw * (row.range.median / row.range.least), 1)
            << decimals(100 * row.ecmpEfficiency, 0) + '%';
    }
    table.add(cells);
  }
  const double lineRate = inGigabytesPerSecond(benchmark.lineRate);
  Answer answer{{{"op", nameOf(query.op)},
                 {"gpus", benchmark.ranks},
                 {"line_rate_gbs", lineRate},
                 {"results", results}},
                Tr::tr("# %1 on %2 GPUs; line rate %3 GB/s")
                        .arg(nameOf(query.op))
                        .arg(benchmark.ranks)
                        .arg(lineRate) +
                    '\n' + table.text()};
  addTrafficDetail(answer, benchmark.detail);
  return answer;
}

const Registration collectiveCommand([] {
  return Command{
      "collective",
      Tr::tr("Time a collective, as nccl-tests would."),
      {"PROJECT"},
      {{"op", Tr::tr("One of %1.").arg(allNames<Op>().join(", ")), "OP"},
       {"algorithm", Tr::tr("One of %1.").arg(allNames<Algorithm>().join(", ")), "NAME", "auto"},
       {"bytes", Tr::tr("A size such as 128M, or a range such as 1M:8G."), "SIZE"},
       {"gpus", Tr::tr("Use only this many GPUs."), "COUNT"},
       watchOption()},
      runCollective};
});

}  // namespace
}  // namespace weft::cli

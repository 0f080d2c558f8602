#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/table.h"
#include "model/base/tr.h"
#include "model/project/inventory.h"
#include "model/units/parse.h"
#include "simengine/collectives/benchmark.h"

namespace weft::cli {
namespace {

template <NamedEnum E>
E chosen(const Invocation& call, const QString& option) {
  if (const auto value = enumFromName<E>(call.value(option).toLower())) return *value;
  throw InputError(Tr::tr("--%1 takes one of %2.").arg(option, allNames<E>().join(", ")));
}

/// "1G", or "1M:1G" for every doubling from one to the other.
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

Answer runCollective(const Invocation& call) {
  const auto op = chosen<Op>(call, "op");
  const auto algorithm = chosen<Algorithm>(call, "algorithm");
  const std::vector<Bytes> sizes =
      call.has("bytes") ? messageSizes(call.value("bytes")) : usualMessageSizes();
  const Scenario scenario = call.scenario();
  const CollectiveBenchmark benchmark =
      benchmarkCollective(takeInventory(scenario).fabric, scenario.settings, op, algorithm, sizes);
  QJsonArray results;
  Table table("rlrrr");
  table.add({Tr::tr("size (B)"), Tr::tr("algorithm"), Tr::tr("time (us)"), Tr::tr("algbw (GB/s)"),
             Tr::tr("busbw (GB/s)")});
  for (const CollectiveRow& row : benchmark.rows) {
    const double algbw = inGigabytesPerSecond(row.algorithmBandwidth);
    const double busbw = inGigabytesPerSecond(row.busBandwidth);
    results.append(QJsonObject{{"bytes", row.size.value()},
                               {"algorithm", nameOf(row.algorithm)},
                               {"time_s", row.time.total().value()},
                               {"algbw_gbs", algbw},
                               {"busbw_gbs", busbw}});
    table.add({QString::number(row.size.value(), 'f', 0), nameOf(row.algorithm),
               QString::number(row.time.total() / microseconds(1), 'f', 1),
               QString::number(algbw, 'f', 2), QString::number(busbw, 'f', 2)});
  }
  return {{{"op", nameOf(op)}, {"results", results}}, table.text()};
}

const Registration collectiveCommand([] {
  return Command{
      "collective",
      Tr::tr("Time a collective on all GPUs."),
      {"PROJECT"},
      {{"op", Tr::tr("One of %1.").arg(allNames<Op>().join(", ")), "OP"},
       {"algorithm", Tr::tr("One of %1.").arg(allNames<Algorithm>().join(", ")), "NAME", "auto"},
       {"bytes", Tr::tr("A size such as 128M, or a range such as 1M:8G."), "SIZE"}},
      runCollective};
});

}  // namespace
}  // namespace weft::cli

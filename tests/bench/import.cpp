#include "model/io/import/import.h"

#include <cstdio>
#include <ctime>

#include <QCoreApplication>

#include "model/checks/take_inventory.h"
#include "model/editing/apply_settings.h"
#include "model/io/writers/formats.h"
#include "tests/bench/benchmarks.h"

namespace weft::bench {
namespace {

int timeImports(const QStringList& arguments) {
  const Scenario scenario = sizedScenario(
      {{"gpus", arguments.value(0, "83456")}, {"networks", "compute"}, {"switch-ports", "128"}});
  const Inventory inventory = takeInventory(scenario);
  for (const char* format : {"cables", "netbox-cables", "dot", "containerlab"}) {
    if (arguments.size() > 1 && arguments[1] != format) continue;
    const QByteArray bytes = exportFormatFor({}, format).write(scenario, inventory);
    const std::clock_t start = std::clock();
    const Imported imported = importTopology(TopologyFile::parse(bytes, format), emptyScenario());
    std::printf("%-14s %5.1f MB %8zu links %6.2f CPU s\n", format,
                static_cast<double>(bytes.size()) / 1e6, imported.plan.cables.size(),
                static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return 0;
}

const Benchmark importBenchmark("import", "[GPUS [FORMAT]]", timeImports);

}  // namespace
}  // namespace weft::bench

#include "app/cli/traffic_output.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/traffic/traffic_results.h"

namespace weft::cli {
namespace {

Answer runCollective(const Invocation& call) {
  CollectiveQuery query{
      chosenOption<Op>(call, "op"), chosenOption<Algorithm>(call, "algorithm"),
      call.has("bytes") ? messageSizes(call.value("bytes")) : usualMessageSizes()};
  const Study study = call.study();
  if (call.has("gpus"))
    query.ranks = countOption(call, "gpus", 2, std::max(2, study.cluster().gpuCount()));
  query.watched = watchedLinks(call, study.inventory().fabric);
  const CollectiveBenchmark benchmark = benchmarkCollective(study, query);

  Section section;
  addFailuresNote(section, study.scenario());
  section.add(collectiveMetrics(benchmark));
  if (const QString note = expertsNote(benchmark); !note.isEmpty()) section.add(Paragraph{note});
  section.add(collectiveTable(benchmark));
  return answerWithDetail(section, benchmark.detail);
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

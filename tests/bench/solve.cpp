#include <cstdio>
#include <ctime>
#include <fstream>

#include "model/core/error.h"
#include "simengine/flow/footprint.h"
#include "simengine/flow/solver.h"
#include "tests/bench/benchmarks.h"

namespace weft::bench {
namespace {

/// `links L`, L capacities, `flows F`, then F lines of `bytes start_seconds n link...`.
FlowProblem readCase(const QString& path) {
  std::ifstream in(path.toStdString());
  const auto require = [&](bool holds, const QString& what) {
    if (!in || !holds) throw InputError(QString("%1: expected %2").arg(path, what));
  };
  const auto readCount = [&](const char* keyword) {
    std::string word;
    int count = 0;
    in >> word >> count;
    require(word == keyword && count >= 0 && count <= 100'000'000,
            QString("\"%1 COUNT\"").arg(keyword));
    return count;
  };
  std::vector<double> capacities(readCount("links"));
  for (double& capacity : capacities)
    require(in >> capacity && capacity > 0, "a positive capacity");
  FlowProblem problem(capacities);
  Footprint footprint(problem.resourceCount());
  for (int flow = 0, flows = readCount("flows"); flow < flows; ++flow) {
    Transfer transfer;
    int hops = 0;
    in >> transfer.size >> transfer.start >> hops;
    require(transfer.size >= 0 && transfer.start >= 0,
            QString("bytes, start and link count of flow %1").arg(flow));
    for (int link = 0; hops > 0; --hops) {
      require(in >> link && link >= 0 && link < problem.resourceCount(), "a link's number");
      footprint.add(link, 1);
    }
    problem.add(transfer, footprint.shares());
    footprint.clear();
  }
  return problem;
}

const Benchmark solve("solve", "CASE", [](const QStringList& arguments) {
  const FlowProblem problem = readCase(arguments.value(0));
  const std::clock_t begin = std::clock();
  const std::vector<double> finish = solveFinishTimes(problem);
  std::fprintf(stderr, "simulate_s %.6f\n",
               static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC);
  for (const double time : finish) std::printf("%.12g\n", time);
  return 0;
});

}  // namespace
}  // namespace weft::bench

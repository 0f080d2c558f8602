#include "model/catalog/held_out_runs.h"

#include "model/core/json_reader.h"

namespace weft {
namespace {

std::vector<HeldOutRun> readHeldOut(const QString& member) {
  constexpr double shortest = 1e-9;
  constexpr double longest = 1e6;
  std::vector<HeldOutRun> runs;
  for (const JsonReader& run : JsonReader::fromFile(":/accuracy/held-out.json").objects(member)) {
    runs.push_back({.id = run.text("id"),
                    .source = run.text("source"),
                    .kind = {run.choice<GpuFamily>("family"), run.flag("experts")},
                    .measured = Seconds(run.number("measured_s", shortest, longest)),
                    .predicted = Seconds(run.number("held_out_s", shortest, longest)),
                    .against = run.textOr("against")});
  }
  return runs;
}

}  // namespace

const std::vector<HeldOutRun>& heldOutRuns() {
  static const std::vector<HeldOutRun> all = readHeldOut("runs");
  return all;
}

const std::vector<HeldOutRun>& heldOutRuns(ServingFigure figure) {
  static const std::vector<HeldOutRun> throughput = readHeldOut("serving_tokens");
  static const std::vector<HeldOutRun> firstToken = readHeldOut("serving_first_token");
  return figure == ServingFigure::Throughput ? throughput : firstToken;
}

}  // namespace weft

#include "model/catalog/held_out_runs.h"

#include "model/core/json_reader.h"

namespace weft {

const std::vector<HeldOutRun>& heldOutRuns() {
  static const std::vector<HeldOutRun> all = [] {
    constexpr double shortestStep = 1e-6;
    constexpr double longestStep = 1e6;
    std::vector<HeldOutRun> runs;
    for (const JsonReader& run : JsonReader::fromFile(":/accuracy/held-out.json").objects("runs")) {
      runs.push_back({.id = run.text("id"),
                      .source = run.text("source"),
                      .kind = {run.choice<GpuFamily>("family"), run.flag("experts")},
                      .measured = Seconds(run.number("measured_s", shortestStep, longestStep)),
                      .predicted = Seconds(run.number("held_out_s", shortestStep, longestStep)),
                      .against = run.textOr("against")});
    }
    return runs;
  }();
  return all;
}

}  // namespace weft

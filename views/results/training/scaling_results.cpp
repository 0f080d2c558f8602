#include "views/results/training/scaling_results.h"

#include <algorithm>
#include <functional>

#include "model/core/tr.h"
#include "views/results/training/training_results.h"

namespace weft {
namespace {

Axis jobGpusAxis() {
  return {.title = Tr::tr("GPUs"), .unit = Unit::Count, .logBase = 2};
}

}  // namespace

Table scalingTable(const std::vector<ScalingPoint>& points) {
  Table table{.columns = {{Tr::tr("GPUs"), "gpus"},
                          {Tr::tr("Layout")},
                          {Tr::tr("Step"), "step_s"},
                          {Tr::tr("Job"), "jct_s"},
                          {Tr::tr("MFU"), "mfu"}},
              .key = "scaling"};
  for (const ScalingPoint& point : points) {
    table.add({Value::count(point.job.gpus()), layoutText(point.job), point.step, point.completion,
               Value::share(point.mfu)});
  }
  return table;
}

Chart scalingChart(const std::vector<ScalingPoint>& points) {
  Series job{.name = Tr::tr("This job"), .hue = Hue::Accent};
  Series perfect{
      .name = Tr::tr("Perfect scaling"), .style = Series::Style::Dashed, .hue = Hue::Muted};
  for (const ScalingPoint& point : points) {
    const double gpus = point.job.gpus();
    const ScalingPoint& first = points.front();
    job.points.push_back({gpus, point.completion.value(), layoutText(point.job)});
    perfect.points.push_back({gpus, first.completion.value() * first.job.gpus() / gpus});
  }
  return {
      .key = "scaling",
      .title = Tr::tr("Scaling"),
      .content = XyPlot{.x = jobGpusAxis(),
                        .y = {.title = Tr::tr("Completion time"), .unit = Unit::Time, .logBase = 2},
                        .series = {job, perfect}}};
}

Chart scalingMfuChart(const std::vector<ScalingPoint>& points) {
  Series job{.hue = Hue::Accent};
  for (const ScalingPoint& point : points)
    job.points.push_back({1.0 * point.job.gpus(), point.mfu, layoutText(point.job)});
  return {
      .key = "scaling-mfu",
      .title = Tr::tr("MFU as it scales"),
      .content = XyPlot{
          .x = jobGpusAxis(), .y = {.title = Tr::tr("MFU"), .unit = Unit::Share}, .series = {job}}};
}

// The first four are from the PaLM paper (arXiv 2204.02311), the last from Megatron-LM's README.
// Their authors count attention's FLOPs in different ways.
Chart publishedMfuChart(double ownMfu) {
  const auto published = [](const QString& run, double mfu) {
    return Bar{run, Value::share(mfu), Hue::LightGrey};
  };
  Bars bars{{Tr::tr("This job"), Value::share(ownMfu), Hue::Accent},
            published("GPT-3", 0.213),
            published("MT-NLG", 0.302),
            published("Gopher", 0.325),
            published("PaLM", 0.462),
            published(Tr::tr("Megatron on H100"), 0.47)};
  std::ranges::stable_sort(bars, std::greater(), [](const Bar& bar) { return bar.value.number(); });
  return {.key = "mfu", .title = Tr::tr("MFU beside published runs"), .content = std::move(bars)};
}

}  // namespace weft

#include "simengine/analysis/compare/same_layout.h"

#include "model/core/error.h"
#include "model/core/settings/schedule_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/editing/apply_settings.h"
#include "simengine/analysis/training/prediction_range.h"
#include "simengine/workloads/training/training_result.h"

namespace weft {
namespace {

/// All that the planner chooses but the data-parallel degree, which takes the GPUs that are left.
std::vector<std::pair<const SettingSpec*, QString>> choicesIn(const Job& job) {
  const auto number = [](int value) { return QString::number(value); };
  return {{&setting::tensorParallel, number(job.tensor)},
          {&setting::contextParallel, number(job.context)},
          {&setting::pipelineParallel, number(job.pipeline)},
          {&setting::pipelineChunks, number(job.chunks)},
          {&setting::expertParallel, number(job.expert)},
          {&setting::microBatch, number(job.microBatch)},
          {&setting::batch, number(job.batch)},
          {&setting::zeroStage, number(job.zero)},
          {&setting::recompute, nameOf(job.recompute)}};
}

}  // namespace

std::optional<SameLayout> withLayoutOf(const Study& baseline, const Study& variant,
                                       const CancelToken& cancel) {
  const auto& before = baseline.simulation(cancel).training;
  const auto& retuned = variant.simulation(cancel).training;
  if (!before || !retuned || before->job.given || retuned->job.given ||
      before->job.model != retuned->job.model)
    return std::nullopt;
  const auto kept = choicesIn(before->job);
  const auto chosen = choicesIn(retuned->job);
  if (kept == chosen) return std::nullopt;
  std::vector<Assignment> pins;
  for (std::size_t i = 0; i < kept.size(); ++i) {
    // A what-if on the layout itself has no counterpart with the same one.
    if (kept[i] != chosen[i] && variant.settings().isSet(*kept[i].first)) return std::nullopt;
    pins.push_back({kept[i].first->key, kept[i].second});
  }
  try {
    Scenario scenario = variant.scenario();
    applySettings(scenario, pins);
    const Study pinned(std::move(scenario));
    const auto& after = pinned.simulation(cancel).training;
    if (!after || (!after->job.fitsIn(after->gpu) && before->job.fitsIn(before->gpu)))
      return SameLayout{};
    return SameLayout{after->completion, doubtOfDifference(*before, *after)};
  } catch (const InputError&) {
    return SameLayout{};
  }
}

}  // namespace weft

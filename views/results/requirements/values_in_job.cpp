#include <map>

#include "model/core/settings/project_settings.h"
#include "model/design/pricing.h"
#include "model/design/request_mix.h"
#include "model/design/workloads.h"
#include "simengine/transport/storage_path.h"
#include "views/results/requirements/values_in_design.h"

namespace weft {

std::optional<ValueRead> valueInJob(const SettingSpec& spec, const Scenario& scenario,
                                    const TrainingResult* training) {
  using namespace setting;
  const auto number = [](int value) { return QString::number(value); };
  const auto yesNo = [](bool isYes) { return QString(isYes ? "yes" : "no"); };
  const auto inUnit = [](const SettingSpec& of, double si) {
    return QString::number(si / of.unitInSi, 'g', 3);
  };
  const ModelShape& shape = scenario.model;
  if (&spec == &model) return ValueRead{scenario.settings.text(model), shape.name};
  if (&spec == &energyPrice)
    return ValueRead{QString::number(kilowattHourPrice(scenario.settings), 'g', 12), {}};
  if (scenario.settings.isSet(spec) || *spec.fallback != '\0') return std::nullopt;
  std::map<const SettingSpec*, QString> chosen{{&workload, nameOf(workloadOf(scenario.settings))},
                                               {&layers, number(shape.layers)},
                                               {&hidden, number(shape.hidden)},
                                               {&feedForward, number(shape.feedForward)},
                                               {&heads, number(shape.heads)},
                                               {&kvHeads, number(shape.kvHeads)},
                                               {&vocabulary, number(shape.vocabulary)},
                                               {&gated, yesNo(shape.isGated)}};
  chosen.emplace(&storagePath, nameOf(storagePathOf(scenario.settings)));
  if (const ProfileTraits profile = profileTraits(scenario.settings); !scenario.requests) {
    chosen.insert({{&promptTokens, number(profile.mean.prompt)},
                   {&outputTokens, number(profile.mean.answer)},
                   {&lengthSpread, inUnit(lengthSpread, profile.spread)},
                   {&ttftTarget, inUnit(ttftTarget, profile.ttftTarget.value())}});
  }
  if (training != nullptr) {
    const Job& job = training->job;
    chosen.insert(
        {{&batch, number(job.batch)},
         {&checkpointInterval, inUnit(checkpointInterval, training->run.interval.value())},
         {&microBatch, number(job.microBatch)},
         {&sequence, number(job.sequence)},
         {&tensorParallel, number(job.tensor)},
         {&pipelineParallel, number(job.pipeline)},
         {&pipelineChunks, number(job.chunks)},
         {&contextParallel, number(job.context)},
         {&expertParallel, number(job.expert)},
         {&expertTensorParallel, number(job.expertTensor)},
         {&zeroStage, number(job.zero)},
         {&jobGpus, number(job.gpus())},
         {&recompute, nameOf(job.recompute)},
         {&offload, nameOf(job.offload)},
         {&dispatcher, nameOf(job.dispatcher)},
         {&expertOverlap, yesNo(job.overlapsExperts)},
         {&partialRecompute, yesNo(job.isPartlyRecomputed)},
         {&sequenceParallel, yesNo(job.isSequenceParallel)}});
  }
  if (!chosen.contains(&spec)) return std::nullopt;
  return ValueRead{chosen.at(&spec), {}};
}

}  // namespace weft

#include "simengine/analysis/training/scaling.h"

#include <algorithm>

#include "model/checks/simulation/own_workload.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "simengine/study/failures/restart.h"

namespace weft {
namespace {

/// Other jobs that have lost servers no longer ask for them.
Settings settingsAfterFailures(const Study& study, const CancelToken& cancel) {
  if (study.faults(cancel) == FaultMask()) return study.settings();
  const Study healthy = study.healthy();
  const std::optional<TrainingResult>& usual = healthy.simulation(cancel).training;
  if (!usual) return study.settings();
  return settingsAtRestart(study.settings(), usual->tenants, healthy.cluster(cancel),
                           study.faults(cancel));
}

}  // namespace

std::vector<ScalingPoint> scalingCurve(const Study& study, const CancelToken& cancel) {
  constexpr int mostPoints = 8;
  const std::optional<TrainingResult>& training = study.simulation(cancel).training;
  if (!training) return {};
  if (const auto& own = study.scenario().ownWorkload)
    refuse(refusal::ownWorkloadDoesNotScale, {own->name});
  const TrainingResult& whole = *training;
  const Cluster& cluster = study.cluster(cancel);
  const auto pointOf = [](const TrainingResult& result) {
    return ScalingPoint{result.job, result.step, result.completion, result.mfu};
  };
  std::vector<ScalingPoint> points{pointOf(whole)};
  Settings smaller = settingsAfterFailures(study, cancel);
  smaller.set(setting::batch, QString::number(whole.job.batch));
  const int server = cluster.servers.front().gpus.count;
  for (int gpus = whole.job.gpus() / 2 / server * server; gpus > 0 && countOf(points) < mostPoints;
       gpus = gpus / 2 / server * server) {
    smaller.set(setting::jobGpus, QString::number(gpus));
    try {
      const TrainingResult result =
          simulateTraining(cluster, study.scenario().model, smaller, cancel);
      if (!result.job.fitsIn(result.gpu)) break;
      points.push_back(pointOf(result));
    } catch (const InputError&) {
      break;
    }
  }
  std::ranges::reverse(points);
  return points;
}

}  // namespace weft

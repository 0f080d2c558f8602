#include "simengine/analysis/training/scaling.h"

#include <algorithm>

#include "model/core/tr.h"

namespace weft {

std::vector<ScalingPoint> scalingCurve(const Cluster& cluster, const ModelShape& model,
                                       const Settings& settings, const TrainingResult& whole,
                                       const CancelToken& cancel) {
  constexpr int mostPoints = 8;
  const auto pointOf = [](const TrainingResult& result) {
    return ScalingPoint{result.job.gpus(), result.job.layoutText(), result.step, result.completion,
                        result.mfu};
  };
  std::vector<ScalingPoint> points{pointOf(whole)};
  Settings smaller = settings;
  smaller.set(setting::batch, QString::number(whole.job.batch));
  const int server = cluster.servers.front().gpus.count;
  for (int gpus = whole.job.gpus() / 2 / server * server; gpus > 0 && countOf(points) < mostPoints;
       gpus = gpus / 2 / server * server) {
    smaller.set(setting::jobGpus, QString::number(gpus));
    try {
      const TrainingResult result = simulateTraining(cluster, model, smaller, cancel);
      if (!result.job.fitsIn(result.gpu)) break;
      points.push_back(pointOf(result));
    } catch (const InputError&) {
      break;
    }
  }
  std::ranges::reverse(points);
  return points;
}

// The first four are from the PaLM paper (arXiv 2204.02311), the last from Megatron-LM's README.
std::vector<PublishedMfu> publishedMfus() {
  return {{"GPT-3", 0.213},
          {"MT-NLG", 0.302},
          {"Gopher", 0.325},
          {"PaLM", 0.462},
          {Tr::tr("Megatron on H100"), 0.47}};
}

}  // namespace weft

#pragma once

#include "simengine/study/evaluation.h"

namespace weft {

/// What a job uses up. The energy is that of the whole IT load while it runs.
struct JobCost {
  Joules energy;
  Money ofEnergy;
  std::optional<Money> ofGpuTime;  ///< if a GPU-hour has a price
  double billionTokens = 0;

  [[nodiscard]] Money total() const { return ofGpuTime ? ofEnergy + *ofGpuTime : ofEnergy; }
};

/// The evaluation has a training result, here and below.
JobCost jobCost(const Evaluation& evaluation, const Settings& settings);

/// A labelled figure in the words that the window and the command line both use.
struct JobFigure {
  QString title;
  QString value;
  QString note;
};

std::vector<JobFigure> jobFigures(const Evaluation& evaluation, const Settings& settings);
/// The parts of the completion time.
std::vector<JobFigure> runFigures(const TrainingResult& training);
/// Each axis's traffic, each other job, and the job sizes that stay local.
std::vector<JobFigure> trafficFigures(const TrainingResult& training);

}  // namespace weft

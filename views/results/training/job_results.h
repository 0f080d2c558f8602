#pragma once

#include "simengine/study/evaluation.h"
#include "views/results/section.h"

/// The training job as a whole. An evaluation here has an inventory and a training result.
namespace weft {

Metrics jobMetrics(const Evaluation& evaluation, const Settings& settings);
/// The parts of the completion time.
Metrics runMetrics(const TrainingResult& training);

/// Each axis's collective.
Table axisTable(const TrainingResult& training);
/// What sharing the fabric costs each job. People are shown it only if there are several.
Table tenantTable(const TrainingResult& training);
/// The job sizes that stay local.
Table localityTable(const TrainingResult& training);
Table hottestLinkTable(const Evaluation& evaluation);

}  // namespace weft

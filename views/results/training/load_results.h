#pragma once

#include "simengine/analysis/traffic/link_trace.h"
#include "simengine/workloads/training/training_result.h"
#include "views/results/section.h"

/// When in a step the links are loaded.
namespace weft {

/// For each axis on the fabric, its fullest link. The table is only for programs.
Chart loadChart(const TrainingResult& training);
Table loadTable(const TrainingResult& training);

/// What the job sends over a traced link at its busiest, and on average. Empty if it sends nothing.
QString peakLoadSentence(const LinkTrace& trace);

}  // namespace weft

#pragma once

#include "simengine/workloads/training/training_result.h"
#include "views/results/chart.h"

namespace weft {

QString stepPartTitle(StepPart part);
Hue hueOf(StepPart part);
QString axisTitle(ParallelAxis axis);
/// As in "one pod of leaves".
QString scopeTitle(Scope scope);
QString tenantTitle(const Tenant& tenant);
/// As in "TP 8 × PP 4 × DP 32".
QString layoutText(const Job& job);
/// The other choices, as in "micro-batch 2, 5 chunks, ZeRO 1".
QString detailText(const Job& job);

/// A sentence or two on what the step loses most to, and whether the fabric is to blame.
QString trainingVerdict(const TrainingResult& training);
Stack stepStack(const QString& name, const TrainingResult& training);

}  // namespace weft

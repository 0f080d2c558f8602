#pragma once

#include "simengine/workloads/serving/serving.h"
#include "views/results/chart.h"

/// The words for serving that other subjects use too.
namespace weft {

/// Its stored name for programs, and limitText() for people.
Value limitValue(const ServingResult& serving);
/// With its detail, as in "Interconnect (PCIe)".
QString limitText(const ServingResult& serving);
/// As in "TP 8 × PP 2".
QString layoutText(const ReplicaLayout& layout);
/// As in "16 GPUs in TP 8 → 32 GPUs in TP 1, EP 32", with the prefill pool first.
QString poolsText(const Deployment& plan);
/// With its pool, if the deployment has two.
QString servingAxisTitle(const AxisTimes& axis, bool hasPools);
/// As in "2,000 users" or "40 requests a second".
QString demandText(const ServingResult& serving);
/// A few sentences on the ceiling, what sets it, and the demand.
QString servingVerdict(const ServingResult& serving);
/// Where a GPU's time goes.
Stack servingStack(const LoadPoint& point);

}  // namespace weft

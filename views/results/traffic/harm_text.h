#pragma once

#include "simengine/study/evaluation.h"

namespace weft {

/// "No bottleneck", or what holds the job back and by how much. Empty without a training job.
QString harmVerdict(const Evaluation& evaluation);
/// The harm of the heatmap's worst link, which is the fabric's worst.
double worstHarm(const Evaluation& evaluation);
/// Whether the worst links are the servers' own, and only for the rate of their NICs.
bool nicsHurtMost(const Evaluation& evaluation);

}  // namespace weft

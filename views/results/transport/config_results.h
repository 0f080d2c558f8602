#pragma once

#include "simengine/analysis/transport/tuning.h"
#include "views/results/section.h"

/// The thresholds and buffers in force, and what the tuner makes of them.
namespace weft {

/// Their keys are inside the JSON object of that name.
Metrics configMetrics(const TransportConfig& config, const QString& object);

QString tuningSentence(const Tuning& tuning);
Table tuningTable(const Tuning& tuning);
/// The table and the sentence for people, and `before` and `after` for programs.
Section tuningSection(const Tuning& tuning);

}  // namespace weft

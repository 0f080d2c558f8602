#pragma once

#include "model/core/settings/serving_settings.h"

namespace weft {

/// As set, or as the serving settings imply.
inline WorkloadChoice workloadOf(const Settings& settings) {
  if (const auto chosen = settings.find(setting::workload)) return *chosen;
  if (settings.isSet(setting::servingGpus)) return WorkloadChoice::Both;
  const bool hasDemand = settings.isSet(setting::concurrency) ||
                         settings.isSet(setting::arrivalRate) ||
                         settings.isSet(setting::requestFile);
  return hasDemand ? WorkloadChoice::Either : WorkloadChoice::Training;
}

inline bool trains(const Settings& settings) {
  return workloadOf(settings) != WorkloadChoice::Serving;
}

inline bool serves(const Settings& settings) {
  return workloadOf(settings) != WorkloadChoice::Training;
}

/// What serving may use of a cluster's GPUs.
inline int gpusForServing(const Settings& settings, int all) {
  constexpr int usualServer = 8;
  const int quarter = std::max(all / 4 / usualServer * usualServer, std::min(usualServer, all / 2));
  return settings.find(setting::servingGpus)
      .value_or(workloadOf(settings) == WorkloadChoice::Both ? std::max(1, quarter) : all);
}

}  // namespace weft

#pragma once

#include "model/design/workloads.h"
#include "simengine/study/study.h"

namespace weft {

/// The same study with serving as its only workload.
inline Study servingAlone(const Study& study) {
  if (workloadOf(study.settings()) == WorkloadChoice::Serving) return study;
  Settings settings = study.settings();
  settings.set(setting::workload, nameOf(WorkloadChoice::Serving));
  return study.with(std::move(settings));
}

}  // namespace weft

#pragma once

#include "model/core/error.h"
#include "simengine/study/study.h"
#include "simengine/workloads/serving/deployment_planner.h"
#include "simengine/workloads/serving/serving.h"
#include "tests/support/scenarios.h"

namespace weft::test {

inline constexpr const char* twoH100 =
    "gpu=H100 gpus=2 gpus-per-server=2 model=llama-3.1-70b precision=fp8 prompt-tokens=5000 "
    "output-tokens=500 ";
inline constexpr const char* oneH100 = "gpu=H100 gpus=1 gpus-per-server=1 model=llama-3.1-8b ";

inline Scenario servingAs(const QString& settings) {
  return sizedAs("networks=compute workload=serving " + settings.trimmed());
}

/// Throws InputError.
inline Deployment planned(const QString& settings) {
  const Study study(servingAs(settings));
  return planDeployment(study.cluster(), study.scenario().model, demandOf(study.scenario()).mix,
                        study.settings());
}

/// Throws InputError, with the finding, if it cannot run.
inline ServingResult served(const Scenario& scenario) {
  const Evaluation evaluation = Study(scenario).evaluation();
  if (evaluation.serving() == nullptr)
    throw InputError(evaluation.simulation->findings.at(0).message());
  return *evaluation.serving();
}

inline ServingResult served(const QString& settings) {
  return served(servingAs(settings));
}

}  // namespace weft::test

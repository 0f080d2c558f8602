#include <algorithm>

#include "model/core/settings/workload_settings.h"
#include "simengine/study/failures/assessor.h"
#include "simengine/study/failures/serving_pace.h"

// How the job, or serving, starts again on what is left.
namespace weft {

FailureAssessor::Pace FailureAssessor::paceOfServing(const Cluster& cluster,
                                                     const Settings& settings) const {
  ServingPace pace = servingPaceOn(cluster, scenario_.model, settings, *serving_, cancel_);
  return {{pace.perToken}, std::move(pace.loads)};
}

FailureAssessor::Pace FailureAssessor::paceAtRestart(const Cluster& cluster,
                                                     const Settings& settings,
                                                     bool hasLostServers) const {
  if (serving_ != nullptr) return paceOfServing(cluster, settings);
  const Tenant tenant =
      hasLostServers ? placeTenants(cluster, scenario_.model, settings,
                                    scenario_.ownWorkload ? &*scenario_.ownWorkload : nullptr)
                           .front()
                     : training_->tenants.front();
  return paceOf(cluster, tenant, countOf(routings_),
                seedUse_ == SeedUse::All ? std::nullopt : std::optional(pace_.perToken.front()));
}

/// Only the groups that are hit start again, and there is no checkpoint to go back to. Where none
/// is cut off, a path was down for too long, and any that uses the fabric may have been on it.
void FailureAssessor::restartServing(FailureEffect& effect) const {
  const double cutOff = shareOfGroupsHit(serving_->plan, [&](int gpu) {
    const IndexRange nics = healthy_.nicsOf(gpu);
    for (int nic = nics.first; nic < nics.end(); ++nic) {
      if (isCutOff(healthy_.nics[nic], effect.lasting)) return true;
    }
    return effect.lasting.ofDevice(healthy_.serverOf(gpu).device) == 0;
  });
  effect.restartedShare = cutOff > 0 ? cutOff : 1;
  effect.outage = {.timeout = patience_, .restart = scenario_.settings.get(setting::restartTime)};
}

}  // namespace weft

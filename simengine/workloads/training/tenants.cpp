#include "simengine/workloads/training/tenants.h"

#include <algorithm>
#include <utility>

#include "model/catalog/model_json.h"
#include "model/checks/simulation/training.h"
#include "model/core/integers.h"
#include "model/design/workloads.h"
#include "simengine/network/placement.h"
#include "simengine/workloads/training/own_job.h"
#include "simengine/workloads/training/planner.h"

namespace weft {

std::vector<Tenant> placeTenants(const Cluster& cluster, const ModelShape& model,
                                 const Settings& settings, const OwnWorkload* own) {
  const std::vector<int> order = allocationOrder(cluster, settings);
  const OtherJobs others = settings.get(setting::otherJobs);
  int forOthers =
      workloadOf(settings) == WorkloadChoice::Both ? gpusForServing(settings, countOf(order)) : 0;
  for (const OtherJob& other : others.jobs) forOthers += other.gpus;
  int named = 0;
  for (const int server : serversNamed(cluster, settings.get(setting::jobServers)))
    named += cluster.servers[server].isUp ? cluster.servers[server].gpus.count : 0;
  const int offered = settings.find(setting::jobGpus)
                          .value_or(named > 0 ? named : std::max(1, countOf(order) - forOthers));
  if (offered + forOthers > countOf(order))
    refuse(refusal::jobsNeedMoreGpus,
           {Value::count(offered + forOthers), Value::count(countOf(order))});

  std::vector<Tenant> tenants;
  std::span<const int> left(order);
  const auto add = [&](int gpus, const ModelShape* shape, const Settings& given) {
    Tenant& tenant =
        tenants.emplace_back(Tenant{.platform = Platform::of(cluster, left.first(gpus))});
    tenant.gpus.assign(left.begin(), left.begin() + gpus);
    if (own != nullptr && tenants.size() == 1) {
      tenant.job = ownJob(*own, model, given, cluster, tenant.gpus);
    } else if (shape != nullptr) {
      tenant.job = planJob(*shape, given, tenant.platform);
    }
    if (tenant.job) {
      std::vector<int> inGroups = placeGroups(cluster, tenant.gpus, tenant.job->domainGroup);
      if (countOf(inGroups) >= tenant.job->gpus()) tenant.gpus = std::move(inGroups);
      tenant.gpus.resize(tenant.job->gpus());
    }
    left = left.subspan(gpus);
  };
  add(offered, &model, settings);
  for (const OtherJob& other : others.jobs) {
    const std::optional<ModelShape> shape =
        other.preset.isEmpty() ? std::nullopt : std::optional(loadModel(other.preset));
    add(other.gpus, shape ? &*shape : nullptr, Settings());
  }
  return tenants;
}

}  // namespace weft

#include "simengine/study/failures/restart.h"

#include <algorithm>

#include "model/core/integers.h"
#include "model/core/settings/workload_settings.h"
#include "simengine/transport/congestion.h"

namespace weft {

Cluster clusterAtRestart(const Fabric& fabric, const Facility& facility, const Settings& settings,
                         const FaultMask& faults, const CancelToken& cancel) {
  Cluster cluster = buildCluster(fabric, facility, settings, faults, cancel);
  cluster.congestion = congestionModelOf(cluster, facility, settings);
  if (faults == FaultMask()) return cluster;
  std::vector<int> living;
  for (const Server& server : cluster.servers) {
    living.clear();
    for (int nic = server.nics.first; nic < server.nics.end(); ++nic) {
      if (!cluster.nics[nic].links.empty()) living.push_back(nic);
    }
    int turn = 0;
    for (int nic = server.nics.first; nic < server.nics.end() && !living.empty(); ++nic) {
      if (cluster.nics[nic].links.empty())
        cluster.nics[nic].links = cluster.nics[living[turn++ % countOf(living)]].links;
    }
  }
  return cluster;
}

Settings settingsAtRestart(Settings settings, const std::vector<Tenant>& tenants,
                           const Cluster& cluster, const FaultMask& faults) {
  const auto isLost = [&](int gpu) { return faults.ofDevice(cluster.serverOf(gpu).device) == 0; };
  int left = 0;
  for (int gpu = 0; gpu < cluster.gpuCount(); ++gpu) left += isLost(gpu) ? 0 : 1;
  if (left == cluster.gpuCount()) return settings;

  OtherJobs others = settings.get(setting::otherJobs);
  int tenant = 0;
  for (OtherJob& other : others.jobs) {
    other.gpus -= static_cast<int>(std::ranges::count_if(tenants[++tenant].gpus, isLost));
    left -= other.gpus;
  }
  std::erase_if(others.jobs, [](const OtherJob& other) { return other.gpus <= 0; });
  settings.set(setting::otherJobs, others.text());
  if (const auto own = settings.find(setting::jobGpus); own && *own > left && left > 0)
    settings.set(setting::jobGpus, QString::number(left));
  return settings;
}

}  // namespace weft

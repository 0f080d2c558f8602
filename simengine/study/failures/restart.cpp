#include "simengine/study/failures/restart.h"

#include <algorithm>

#include <QStringList>

#include "model/core/integers.h"
#include "model/core/parse.h"
#include "model/core/settings/workload_settings.h"

namespace weft {

Cluster clusterAtRestart(const Fabric& fabric, const Facility& facility, const Settings& settings,
                         const FaultMask& faults, const CancelToken& cancel) {
  Cluster cluster = buildCluster(fabric, facility, settings, faults, cancel);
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

  QStringList others;
  int tenant = 0;
  for (const QString& item : settings.get(setting::otherJobs).split(',')) {
    if (item.trimmed().isEmpty()) continue;
    const int asked = static_cast<int>(parseCount(item.section(':', 1).trimmed()).value_or(0));
    const int kept =
        asked - static_cast<int>(std::ranges::count_if(tenants[++tenant].gpus, isLost));
    if (kept > 0) others << item.section(':', 0, 0) + ':' + QString::number(kept);
    left -= kept;
  }
  settings.set(setting::otherJobs, others.join(','));
  if (const auto own = settings.find(setting::jobGpus); own && *own > left && left > 0)
    settings.set(setting::jobGpus, QString::number(left));
  return settings;
}

}  // namespace weft

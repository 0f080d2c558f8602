#include "simengine/routing/placement.h"

#include "model/base/random.h"
#include "model/settings/traffic_settings.h"
#include "model/settings/workload_settings.h"

namespace weft {

std::vector<int> placeRanks(const Cluster& cluster, int ranks, const Settings& settings) {
  std::vector<Server> servers = cluster.servers;
  if (settings.get(setting::placement) == Placement::Scattered)
    Random(settings.get(setting::seed)).shuffle(servers);
  std::vector<int> gpus;
  for (const Server& server : servers) {
    for (int gpu = server.gpus.first; gpu < server.gpus.end(); ++gpu) gpus.push_back(gpu);
  }
  gpus.resize(ranks);
  return gpus;
}

}  // namespace weft

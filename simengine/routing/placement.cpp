#include "simengine/routing/placement.h"

#include "model/base/random.h"
#include "model/settings/workload_settings.h"

namespace weft {

std::vector<int> placeRanks(const Cluster& cluster, int ranks, const Settings& settings) {
  std::vector<std::vector<int>> domains;
  for (const Server& server : cluster.servers) {
    domains.resize(server.domain + 1);
    for (int gpu = server.gpus.first; gpu < server.gpus.end() && server.isUp; ++gpu)
      domains.back().push_back(gpu);
  }
  if (settings.get(setting::placement) == Placement::Scattered)
    Random(settings.get(setting::seed)).shuffle(domains);
  std::vector<int> gpus;
  for (const std::vector<int>& domain : domains)
    gpus.insert(gpus.end(), domain.begin(), domain.end());
  gpus.resize(ranks);
  return gpus;
}

}  // namespace weft

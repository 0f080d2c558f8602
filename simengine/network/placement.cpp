#include "simengine/network/placement.h"

#include <algorithm>
#include <map>
#include <span>

#include <QHash>

#include "model/checks/simulation/training.h"
#include "model/core/integers.h"
#include "model/core/random.h"
#include "model/core/settings/workload_settings.h"

namespace weft {
namespace {

void fragment(std::vector<std::vector<int>>& domains, double share, std::uint64_t seed) {
  Random random(seed);
  std::vector<int> moved;
  for (int i = 0; i < countOf(domains); ++i) {
    if (share >= 1 || random.fraction() < share) moved.push_back(i);
  }
  for (int i = countOf(moved); i > 1; --i)
    std::swap(domains[moved[i - 1]], domains[moved[random.below(i)]]);
}

/// The runs of neighbours that share a scale-up domain.
std::vector<std::span<const int>> domainRuns(const Cluster& cluster, std::span<const int> gpus) {
  std::vector<std::span<const int>> runs;
  for (std::size_t first = 0, end = 0; first < gpus.size(); first = end) {
    const int domain = cluster.serverOf(gpus[first]).domain;
    while (end < gpus.size() && cluster.serverOf(gpus[end]).domain == domain) ++end;
    runs.push_back(gpus.subspan(first, end - first));
  }
  return runs;
}

}  // namespace

std::vector<int> allocationOrder(const Cluster& cluster, const Settings& settings) {
  std::vector<bool> isTaken(cluster.servers.size());
  const auto take = [&](int index, std::vector<int>& gpus) {
    const Server& server = cluster.servers[index];
    for (int gpu = server.gpus.first; gpu < server.gpus.end() && server.isUp && !isTaken[index];
         ++gpu)
      gpus.push_back(gpu);
    isTaken[index] = true;
  };
  std::vector<int> gpus;
  for (const int server : serversNamed(cluster, settings.get(setting::jobServers)))
    take(server, gpus);
  std::vector<std::vector<int>> domains;
  for (int i = 0; i < countOf(cluster.servers); ++i) {
    domains.resize(cluster.servers[i].domain + 1);
    take(i, domains.back());
  }
  const bool isScattered = settings.get(setting::placement) == Placement::Scattered;
  fragment(domains, isScattered ? 1 : settings.get(setting::fragmentation),
           settings.get(setting::seed));
  for (const std::vector<int>& domain : domains)
    gpus.insert(gpus.end(), domain.begin(), domain.end());
  return gpus;
}

std::vector<int> placeGroups(const Cluster& cluster, std::vector<int> gpus, int groupGpus) {
  constexpr double mostSpareShare = 1.0 / 8;  // an NVL72 rack that runs 64 leaves a ninth
  const int domainGpus = largestDomain(cluster, gpus);
  int piece = std::min(groupGpus, domainGpus);
  while (piece > 1 && groupGpus % piece != 0) --piece;
  if (piece <= 1) return gpus;
  std::vector<int> kept;
  for (const std::span<const int> run : domainRuns(cluster, gpus))
    kept.insert(kept.end(), run.begin(), run.begin() + countOf(run) / piece * piece);
  const bool wastesGpus = piece < groupGpus && domainGpus % piece > mostSpareShare * domainGpus;
  if (wastesGpus || countOf(kept) < groupGpus) return gpus;
  return kept;
}

int largestDomain(const Cluster& cluster, const std::vector<int>& gpus) {
  int most = 0;
  for (const std::span<const int> run : domainRuns(cluster, gpus))
    most = std::max(most, countOf(run));
  return most;
}

std::vector<int> placeRanks(const Cluster& cluster, int ranks, const Settings& settings) {
  std::vector<int> gpus = allocationOrder(cluster, settings);
  gpus.resize(ranks);
  return gpus;
}

std::vector<int> serversNamed(const Cluster& cluster, const ServerList& list) {
  if (list.ranges.empty()) return {};
  QHash<QString, int> indexOfName;
  for (int i = 0; i < countOf(cluster.servers); ++i) indexOfName.insert(cluster.serverName(i), i);
  const auto find = [&](const QString& name) {
    const int index = indexOfName.value(name, -1);
    if (index < 0) refuse(refusal::noSuchJobServer, {name});
    return index;
  };
  std::vector<int> servers;
  std::vector<bool> isListed(cluster.servers.size());
  for (const ServerRange& range : list.ranges) {
    const int first = find(range.first);
    const int last = find(range.last);
    for (int i = 0; i <= std::abs(last - first); ++i) {
      const int server = last < first ? first - i : first + i;
      if (!isListed[server]) servers.push_back(server);
      isListed[server] = true;
    }
  }
  return servers;
}

ServerList serverList(const Fabric& fabric, const std::vector<int>& devices) {
  ServerList list;
  for (std::size_t first = 0, last = 0; first < devices.size(); first = ++last) {
    while (last + 1 < devices.size() && devices[last + 1] == devices[last] + 1) ++last;
    list.ranges.push_back({fabric.deviceName(devices[first]), fabric.deviceName(devices[last])});
  }
  return list;
}

std::vector<Locality> localities(const Cluster& cluster) {
  const SwitchGraph& graph = *cluster.graph;
  std::map<int, int> ofDomain;
  std::map<int, int> ofLeaf;
  std::map<int, int> ofRoom;
  for (const Server& server : cluster.servers) {
    ofDomain[server.domain] += server.gpus.count;
    ofRoom[server.room] += server.gpus.count;
    if (server.nics.count == 0 || cluster.nics[server.nics.first].links.empty()) continue;
    if (const int leaf = cluster.nics[server.nics.first].links.front().peerSwitch; leaf >= 0)
      ofLeaf[leaf] += server.gpus.count;
  }
  int underSpines = 0;
  for (const auto& [leaf, gpus] : ofLeaf)
    underSpines += graph.stepsTo(ofLeaf.begin()->first)[graph.classOf(leaf)].hops <= 2 ? gpus : 0;
  const auto largest = [](const std::map<int, int>& parts) {
    int most = 0;
    for (const auto& [part, gpus] : parts) most = std::max(most, gpus);
    return most;
  };
  std::vector<Locality> all{{Scope::ScaleUpDomain, largest(ofDomain)},
                            {Scope::Pod, largest(ofLeaf)},
                            {Scope::SpineSet, underSpines},
                            {Scope::Room, largest(ofRoom)}};
  std::erase_if(
      all, [&](const Locality& part) { return part.gpus == 0 || part.gpus >= cluster.gpuCount(); });
  std::ranges::stable_sort(all, {}, &Locality::gpus);
  return all;
}

}  // namespace weft

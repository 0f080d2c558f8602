#include "simengine/analysis/audit/pause_trace.h"

#include <algorithm>
#include <map>
#include <set>

#include "model/core/integers.h"

namespace weft {
namespace {

constexpr int mostPauseOrigins = 20;

/// Who pauses whom, by device, and over which link.
struct PauseGraph {
  std::map<int, std::map<int, int>> paused;
  std::map<int, double> pausesSent;
  std::set<int> receivers;
  std::set<std::pair<int, int>> pausedPorts;  ///< device and link
};

PauseGraph pauseGraphOf(const Counters& counters, const std::vector<int>& active,
                        const std::vector<CounterPlace>& places) {
  PauseGraph graph;
  for (const int index : active) {
    const Signal signal = counters.series[index].signal;
    if (signal != Signal::PausesSent && signal != Signal::PausesReceived) continue;
    const CounterPlace& place = places[index];
    const auto [sender, receiver] = signal == Signal::PausesSent
                                        ? std::pair(place.device, place.peer)
                                        : std::pair(place.peer, place.device);
    if (sender >= 0) graph.pausesSent[sender] += counters.series[index].total();
    graph.receivers.insert(receiver);
    if (place.link < 0) continue;
    graph.paused[sender].emplace(receiver, place.link);
    graph.pausedPorts.emplace(receiver, place.link);
  }
  return graph;
}

/// The devices that pauses reach from the origin, and the longest of the shortest ways there.
std::pair<int, QStringList> spreadOfPauses(const PauseGraph& graph, int origin,
                                           const CablePlan& plan) {
  std::map<int, int> cameFrom{{origin, -1}};
  std::vector<int> queue{origin};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const auto found = graph.paused.find(queue[i]);
    if (found == graph.paused.end() || (i > 0 && *plan.devices[queue[i]].isServer)) continue;
    for (const auto& edge : found->second) {
      if (cameFrom.emplace(edge.first, queue[i]).second) queue.push_back(edge.first);
    }
  }
  QStringList path;
  for (int device = queue.back(); device >= 0; device = cameFrom[device])
    path.prepend(plan.devices[device].name);
  return {countOf(queue) - 1, path};
}

/// For each device, the series of its fullest queue that is not paused itself.
std::map<int, int> unpausedQueues(const Counters& counters, const std::vector<int>& active,
                                  const std::vector<CounterPlace>& places,
                                  const PauseGraph& graph) {
  const auto weight = [&](int index) {
    return std::pair(counters.series[index].signal == Signal::Depth,
                     counters.series[index].total());
  };
  std::map<int, int> fullest;
  for (const int index : active) {
    const Signal signal = counters.series[index].signal;
    const CounterPlace& place = places[index];
    if ((signal != Signal::Depth && signal != Signal::EcnMarks) ||
        graph.pausedPorts.contains({place.device, place.link}))
      continue;
    // Without its link, a queue can only be told from a paused one if nothing pauses the device.
    if (place.link < 0 && graph.receivers.contains(place.device)) continue;
    int& best = fullest.emplace(place.device, index).first->second;
    if (weight(index) > weight(best)) best = index;
  }
  return fullest;
}

}  // namespace

std::vector<CounterPlace> placeCounters(const Counters& counters, const CablePlan& plan) {
  QHash<QString, int> devices;
  for (int i = 0; i < countOf(plan.devices); ++i)
    devices.insert(plan.devices[i].name.toCaseFolded(), i);
  QHash<CableEnd, CounterPlace> ports;
  for (int link = 0; link < countOf(plan.cables); ++link) {
    const PlanCable& cable = plan.cables[link];
    ports.insert({cable.lower.device, cable.lower.port.toCaseFolded()},
                 {cable.lower.device, link, cable.upper.device});
    ports.insert({cable.upper.device, cable.upper.port.toCaseFolded()},
                 {cable.upper.device, link, cable.lower.device});
  }
  std::vector<CounterPlace> places;
  for (const CounterSeries& series : counters.series) {
    const QString name = series.device.toCaseFolded();
    const int device = devices.value(name, devices.value(name.section(u'.', 0, 0), -1));
    places.push_back(ports.value({device, series.port.toCaseFolded()}, {device}));
  }
  return places;
}

std::vector<PauseOrigin> tracePauses(const Counters& counters, const std::vector<int>& active,
                                     const CablePlan& plan,
                                     const std::vector<CounterPlace>& places) {
  const PauseGraph graph = pauseGraphOf(counters, active, places);
  const std::map<int, int> queues = unpausedQueues(counters, active, places, graph);
  std::vector<std::pair<int, double>> senders(graph.pausesSent.begin(), graph.pausesSent.end());
  std::ranges::stable_sort(senders, std::greater(), &std::pair<int, double>::second);
  std::vector<PauseOrigin> origins;
  for (const auto& sender : senders) {
    const int device = sender.first;
    PauseOrigin origin{.device = plan.devices[device].name};
    if (*plan.devices[device].isServer) {
      if (graph.paused.contains(device)) {
        origin.link = graph.paused.at(device).begin()->second;
        const PlanCable& cable = plan.cables[origin.link];
        origin.port = (cable.lower.device == device ? cable.lower : cable.upper).port;
      }
      origin.kind = PauseOrigin::Kind::SlowNic;
    } else if (const auto queue = queues.find(device); queue != queues.end()) {
      origin.port = counters.series[queue->second].port;
      origin.link = places[queue->second].link;
      origin.kind = PauseOrigin::Kind::FullQueue;
    } else if (!graph.receivers.contains(device)) {
      origin.kind = PauseOrigin::Kind::UnpausedSwitch;
    } else {
      continue;
    }
    const auto [reached, path] = spreadOfPauses(graph, device, plan);
    origin.devicesPaused = reached;
    if (reached > 0) origin.furthestPath = path;
    origins.push_back(origin);
    if (countOf(origins) == mostPauseOrigins) break;
  }
  if (origins.empty() && !senders.empty()) {
    origins.push_back({.kind = PauseOrigin::Kind::Unknown,
                       .device = plan.devices[senders[0].first].name,
                       .devicesPaused = spreadOfPauses(graph, senders[0].first, plan).first});
  }
  std::ranges::stable_sort(origins, std::greater(), &PauseOrigin::devicesPaused);
  return origins;
}

}  // namespace weft

#include "simengine/network/link_loads.h"

#include <algorithm>

#include "simengine/network/cluster.h"

namespace weft {

void LinkLoads::add(const LinkLoads& phase, double times) {
  busySeconds.resize(phase.busySeconds.size());
  flows.resize(phase.flows.size());
  for (std::size_t i = 0; i < busySeconds.size(); ++i) {
    busySeconds[i] += phase.busySeconds[i] * times;
    flows[i] = std::max(flows[i], phase.flows[i]);
  }
  duration += phase.duration * times;
}

double LinkLoads::utilisation(int link) const {
  if (duration == Seconds()) return 0;
  return std::min(
      1.0, std::max(busySeconds[upwards(link)], busySeconds[downwards(link)]) / duration.value());
}

double LinkLoads::mostFlows(int link) const {
  return std::max(flows[upwards(link)], flows[downwards(link)]);
}

}  // namespace weft

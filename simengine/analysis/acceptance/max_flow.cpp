#include "simengine/analysis/acceptance/max_flow.h"

#include <algorithm>
#include <limits>

#include "model/core/integers.h"

namespace weft {

void MaxFlow::join(int from, int to, double forwards, double backwards) {
  arcsOf_[from].push_back(countOf(arcs_));
  arcs_.push_back({to, forwards});
  arcsOf_[to].push_back(countOf(arcs_));
  arcs_.push_back({from, backwards});
}

void MaxFlow::findLevels(int source) {
  level_.assign(arcsOf_.size(), -1);
  level_[source] = 0;
  std::vector<int> queue{source};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const int index : arcsOf_[queue[i]]) {
      const Arc& arc = arcs_[index];
      if (arc.left <= 0 || level_[arc.to] >= 0) continue;
      level_[arc.to] = level_[queue[i]] + 1;
      queue.push_back(arc.to);
    }
  }
}

/// Fills every shortest path.
double MaxFlow::saturate(int source, int sink) {
  std::vector<std::size_t> next(arcsOf_.size());
  std::vector<int> path;
  double total = 0;
  while (true) {
    const int at = path.empty() ? source : arcs_[path.back()].to;
    if (at == sink) {
      double flow = std::numeric_limits<double>::infinity();
      for (const int arc : path) flow = std::min(flow, arcs_[arc].left);
      for (const int arc : path) {
        arcs_[arc].left -= flow;
        arcs_[arc ^ 1].left += flow;
      }
      total += flow;
      path.clear();
    } else if (next[at] == arcsOf_[at].size()) {
      if (path.empty()) return total;
      ++next[arcs_[path.back() ^ 1].to];
      path.pop_back();
    } else if (const int arc = arcsOf_[at][next[at]];
               arcs_[arc].left > 0 && level_[arcs_[arc].to] == level_[at] + 1) {
      path.push_back(arc);
    } else {
      ++next[at];
    }
  }
}

double MaxFlow::solve(int source, int sink, const CancelToken& cancel) {
  double total = 0;
  for (findLevels(source); level_[sink] >= 0; findLevels(source)) {
    cancel.throwIfCancelled();
    total += saturate(source, sink);
  }
  return total;
}

}  // namespace weft

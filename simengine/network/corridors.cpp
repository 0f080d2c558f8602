#include "simengine/network/corridors.h"

#include "model/core/integers.h"

namespace weft {
namespace {

Corridor::Leg legOf(const SwitchGraph& graph, const SwitchGraph::LinkGroup& linkGroup) {
  return {graph.indexOf(linkGroup), linkGroup.offset, linkGroup.links};
}

}  // namespace

Corridors::Corridors(const SwitchGraph& graph) : graph_(graph), leaves_(graph.switchCount()) {
  const std::vector<int> hubClasses = findHubs();
  hubs_ = countOf(hubClasses);
  for (const int to : hubClasses) {
    const SwitchGraph::Steps& steps = graph.stepsToClass(to);
    for (const int from : hubClasses) middles_.push_back(findMiddle(steps, from));
  }
}

std::vector<int> Corridors::findHubs() {
  // The table grows with the square of this; leaves under further hubs are routed the long way.
  constexpr int mostHubs = 512;
  std::vector<int> groupsInto(graph_.classCount());
  std::vector<int> lastGroupInto(graph_.classCount());
  for (int i = 0; i < graph_.linkGroupCount(); ++i) {
    ++groupsInto[graph_.linkGroup(i).to];
    lastGroupInto[graph_.linkGroup(i).to] = i;
  }
  std::vector<int> hubClasses;
  std::vector<int> hubOfClass(graph_.classCount(), -1);
  for (int i = 0; i < graph_.switchCount(); ++i) {
    const int own = graph_.classOf(i);
    if (!graph_.isEdgeClass(own) || graph_.groupsOf(own).size() != 1 || groupsInto[own] != 1)
      continue;
    const SwitchGraph::LinkGroup& up = graph_.groupsOf(own).front();
    const SwitchGraph::LinkGroup& down = graph_.linkGroup(lastGroupInto[own]);
    if (graph_.isEdgeClass(up.to) || down.from != up.to) continue;
    if (hubOfClass[up.to] < 0 && countOf(hubClasses) < mostHubs) {
      hubOfClass[up.to] = countOf(hubClasses);
      hubClasses.push_back(up.to);
    }
    leaves_[i] = {hubOfClass[up.to], legOf(graph_, up), legOf(graph_, down), up.metres};
  }
  return hubClasses;
}

Corridors::Middle Corridors::findMiddle(const SwitchGraph::Steps& steps, int fromClass) {
  const Distance whole{steps[fromClass].hops, steps[fromClass].metres};
  if (whole.hops == SwitchGraph::noPath) return {};
  const int firstLeg = countOf(legs_);
  for (int at = fromClass; steps[at].hops > 0;) {
    const SwitchGraph::LinkGroup& linkGroup = graph_.groupsOf(at)[steps[at].firstGroup];
    if (linkGroup.links != steps[at].linksCloser) {
      legs_.resize(firstLeg);
      return {whole};
    }
    legs_.push_back(legOf(graph_, linkGroup));
    at = linkGroup.to;
  }
  return {whole, firstLeg};
}

const Corridors::Middle* Corridors::middleOf(int from, int to) const {
  if (leaves_[from].hub < 0 || leaves_[to].hub < 0) return nullptr;
  return &middles_[leaves_[to].hub * hubs_ + leaves_[from].hub];
}

Corridors::Distance Corridors::distance(int from, int to) const {
  const Middle* middle = middleOf(from, to);
  if (middle == nullptr) {
    const SwitchGraph::Step& step = graph_.stepsTo(to)[graph_.classOf(from)];
    return {step.hops, step.metres};
  }
  if (middle->distance.hops == SwitchGraph::noPath) return {};
  return {middle->distance.hops + 2,
          leaves_[from].metres + middle->distance.metres + leaves_[to].metres};
}

std::optional<Corridor> Corridors::between(int from, int to) const {
  const Middle* middle = middleOf(from, to);
  if (middle == nullptr || middle->firstLeg < 0) return std::nullopt;
  return Corridor{&leaves_[from].up, legs_.data() + middle->firstLeg, &leaves_[to].down,
                  middle->distance.hops + 2};
}

}  // namespace weft

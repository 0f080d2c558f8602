#include "simengine/workloads/training/step_moments.h"

#include <algorithm>

#include "model/core/integers.h"
#include "simengine/network/cluster.h"
#include "simengine/workloads/training/timeline.h"

namespace weft {
namespace {

StepMoment momentBetween(Seconds start, Seconds end, const StepTrace& trace,
                         const std::vector<AxisResult>& axes) {
  StepMoment moment{start, end};
  double held = 0;  // the GPU is neither free nor waiting for a collective of the step's own
  for (const StepSpan& span : trace.spans) {
    const double covered = (std::min(span.end, end) - std::max(span.start, start)) / (end - start);
    if (covered <= 0) continue;
    const Seconds length = span.end - span.start;
    const bool computes = span.kind != TaskKind::Collective && span.kind != TaskKind::Wait;
    if (span.kind != TaskKind::Collective) held += covered;
    if (computes) moment.computing += covered;
    for (const AxisResult& axis : axes) {
      const double rate = covered * span.collectives[axis.axis] / length.value();
      moment.collectivesPerSecond[axis.axis] += rate;
      (axis.crossesFabric ? moment.sendingOnFabric : moment.sendingInDomain) +=
          rate * axis.time.total().value();
      const double waiting = computes ? covered * (span.exposed[axis.axis] / length) : 0;
      moment.computing -= waiting;
      if (axis.crossesFabric) moment.waitingForFabric += waiting;
    }
  }
  moment.sendingInDomain = std::min(moment.sendingInDomain, 1.0);
  moment.sendingOnFabric = std::min(moment.sendingOnFabric, 1.0);
  moment.waitingForFabric =
      std::min(moment.waitingForFabric + std::max(0.0, 1 - held), moment.sendingOnFabric);
  return moment;
}

}  // namespace

std::vector<StepMoment> momentsOf(const TrainingResult& training) {
  constexpr int parts = 200;
  const StepTrace trace = traceOf(training);
  std::vector<StepMoment> moments;
  moments.reserve(parts);
  for (int i = 0; i < parts; ++i)
    moments.push_back(momentBetween(training.step * i / parts, training.step * (i + 1) / parts,
                                    trace, training.axes));
  return moments;
}

const StepMoment& momentAt(const std::vector<StepMoment>& moments, double shareOfStep) {
  const int count = countOf(moments);
  return moments[std::clamp(static_cast<int>(shareOfStep * count), 0, count - 1)];
}

std::vector<float> utilisationAt(const TrainingResult& training, const StepMoment& moment) {
  std::vector<float> busy(training.loads.busySeconds.size());
  for (const AxisResult& axis : training.axes) {
    const auto rate = static_cast<float>(moment.collectivesPerSecond[axis.axis]);
    for (int i = 0; i < countOf(axis.busySeconds) && rate > 0; ++i)
      busy[i] += rate * axis.busySeconds[i];
  }
  std::vector<float> ofLink(busy.size() / 2);
  for (int link = 0; link < countOf(ofLink); ++link)
    ofLink[link] = std::min(1.0F, std::max(busy[upwards(link)], busy[downwards(link)]));
  return ofLink;
}

}  // namespace weft

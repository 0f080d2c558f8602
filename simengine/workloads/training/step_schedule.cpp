#include "simengine/workloads/training/step_schedule.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "model/core/integers.h"

namespace weft {
namespace {

double wireBytes(Op op, Bytes size, int ranks) {
  return ranks < 2 ? 0 : size.value() * busFactor(op, ranks);
}

/// Its bytes on the wire, over those of the collective that stands for its axis.
double scaleOf(const StepTask& task, const AxisTraffic& traffic) {
  const double standing = wireBytes(traffic.op, traffic.size, traffic.ranks);
  return standing > 0 ? wireBytes(task.op, task.size, traffic.ranks) / standing : 0;
}

/// Of one run of a block. The times add up to `duration`.
struct BlockCost {
  Seconds duration;
  Seconds compute;
  Seconds recompute;
  Seconds wait;
  ByAxis<Seconds> exposed;
  ByAxis<double> collectives;
};

class ScheduleRunner {
 public:
  ScheduleRunner(const StepSchedule& schedule, const ByAxis<CollectiveTime>& times)
      : schedule_(schedule), times_(times) {
    costs_.reserve(schedule.blocks.size());
    for (const StepBlock& block : schedule.blocks) costs_.push_back(run(block));
  }

  [[nodiscard]] BlockCost step() const { return costs_.empty() ? BlockCost() : costs_.back(); }

  [[nodiscard]] StepTrace trace() const {
    StepTrace trace{.duration = step().duration};
    for (const BlockCost& cost : costs_) trace.blockTimes.push_back(cost.duration);
    if (end_ == Seconds()) return trace;
    const double stretch = trace.duration / end_;
    for (int i = 0; i < countOf(placed_); ++i) {
      const StepTask& task = schedule_.blocks.back().tasks[i];
      BlockCost cost;
      charge(task, cost);
      trace.spans.push_back({task.kind, placed_[i].start * stretch, placed_[i].end * stretch,
                             cost.collectives, cost.exposed});
    }
    for (int i = 0; i < countOf(placed_); ++i) chargeOverlap(i, trace);
    return trace;
  }

 private:
  struct Placed {
    Seconds start;
    Seconds end;
    int blocker = -1;  ///< the task whose end let it start
  };
  struct Busy {
    Seconds start;
    Seconds end;
    Seconds before;  ///< for how long the GPU had been busy
    int task = 0;
  };

  /// A collective slows the compute that it runs beside, so those spans hold that time.
  void chargeOverlap(int index, StepTrace& trace) const {
    const StepTask& task = schedule_.blocks.back().tasks[index];
    if (task.kind != TaskKind::Collective) return;
    const Placed& sent = placed_[index];
    for (auto busy = std::ranges::upper_bound(busy_, sent.start, {}, &Busy::end);
         busy != busy_.end() && busy->start < sent.end; ++busy)
      trace.spans[busy->task].exposed[task.axis] +=
          (std::min(busy->end, sent.end) - std::max(busy->start, sent.start)) *
          schedule_.overlapCost;
  }

  [[nodiscard]] Seconds lengthOf(const StepTask& task) const {
    if (task.kind != TaskKind::Collective)
      return (task.block < 0 ? task.time : costs_[task.block].duration) * task.repeats;
    const double scale = scaleOf(task, schedule_.traffic[task.axis]);
    if (scale == 0) return {};
    const CollectiveTime& time = times_[task.axis];
    return (scale == 1 ? time : time.scaled(scale)).total() * task.repeats;
  }

  void charge(const StepTask& task, BlockCost& cost) const {
    if (task.kind == TaskKind::Collective) {
      cost.collectives[task.axis] += scaleOf(task, schedule_.traffic[task.axis]) * task.repeats;
    } else if (task.block < 0) {
      (task.kind == TaskKind::Wait        ? cost.wait
       : task.kind == TaskKind::Recompute ? cost.recompute
                                          : cost.compute) += task.time * task.repeats;
    } else {
      const BlockCost& inner = costs_[task.block];
      const bool waits = task.kind == TaskKind::Wait;
      (waits                              ? cost.wait
       : task.kind == TaskKind::Recompute ? cost.recompute
                                          : cost.compute) += inner.compute * task.repeats;
      (waits ? cost.wait : cost.recompute) += inner.recompute * task.repeats;
      cost.wait += inner.wait * task.repeats;
      for (const ParallelAxis axis : allAxes) {
        cost.exposed[axis] += inner.exposed[axis] * task.repeats;
        if (!waits) cost.collectives[axis] += inner.collectives[axis] * task.repeats;
      }
    }
  }

  /// The GPU is idle from `since` until task `last` ends: that is on the chain that led there.
  void blame(const StepBlock& block, int last, Seconds since, BlockCost& cost) const {
    for (int i = last; i >= 0 && placed_[i].end > since; i = placed_[i].blocker)
      cost.exposed[block.tasks[i].axis] += placed_[i].end - std::max(placed_[i].start, since);
  }

  [[nodiscard]] Seconds busyUntil(Seconds time) const {
    const auto next = std::ranges::upper_bound(busy_, time, {}, &Busy::start);
    if (next == busy_.begin()) return {};
    const Busy& last = *std::prev(next);
    return last.before + std::min(time, last.end) - last.start;
  }

  [[nodiscard]] Placed place(const StepTask& task, int before) const {
    Placed placed{.start = before < 0 ? Seconds() : placed_[before].end, .blocker = before};
    for (const int other : task.after) {
      if (placed_[other].end > placed.start)
        placed = {.start = placed_[other].end, .blocker = other};
    }
    placed.end = placed.start + lengthOf(task);
    return placed;
  }

  BlockCost run(const StepBlock& block) {
    placed_.clear();
    busy_.clear();
    BlockCost cost;
    ByAxis<int> lastOnAxis;
    lastOnAxis.values.fill(-1);
    int lastOnGpu = -1;
    int lastToEnd = -1;
    Seconds gpuFree;
    for (const StepTask& task : block.tasks) {
      const bool isTraffic = task.kind == TaskKind::Collective;
      int& before = isTraffic ? lastOnAxis[task.axis] : lastOnGpu;
      const Placed placed = placed_.emplace_back(place(task, before));
      before = countOf(placed_) - 1;
      if (lastToEnd < 0 || placed.end > placed_[lastToEnd].end) lastToEnd = before;
      charge(task, cost);
      if (isTraffic) continue;
      blame(block, placed.blocker, gpuFree, cost);
      gpuFree = placed.end;
      if (task.kind != TaskKind::Wait)
        busy_.push_back({placed.start, placed.end, busyUntil(placed.start), before});
    }
    blame(block, lastToEnd, gpuFree, cost);
    cost.duration = end_ = lastToEnd < 0 ? Seconds() : placed_[lastToEnd].end;

    for (int i = 0; i < countOf(placed_); ++i) {
      if (block.tasks[i].kind != TaskKind::Collective) continue;
      const Seconds slowed =
          (busyUntil(placed_[i].end) - busyUntil(placed_[i].start)) * schedule_.overlapCost;
      cost.exposed[block.tasks[i].axis] += slowed;
      cost.duration += slowed;
    }
    if (block.launches > Seconds()) {
      const Seconds both(std::sqrt(
          std::hypot(std::pow(cost.duration.value(), 2), std::pow(block.launches.value(), 2))));
      cost.compute += both - cost.duration;
      cost.duration = both;
    }
    return cost;
  }

  const StepSchedule& schedule_;
  const ByAxis<CollectiveTime>& times_;
  std::vector<BlockCost> costs_;
  // Of the block that ran last:
  std::vector<Placed> placed_;
  std::vector<Busy> busy_;
  Seconds end_;
};

}  // namespace

int StepBlock::add(StepTask task) {
  tasks.push_back(std::move(task));
  return countOf(tasks) - 1;
}

int StepBlock::then(StepTask task) {
  if (!tasks.empty()) task.after.push_back(countOf(tasks) - 1);
  return add(std::move(task));
}

int StepSchedule::add(StepBlock block) {
  blocks.push_back(std::move(block));
  return countOf(blocks) - 1;
}

void deriveTraffic(StepSchedule& schedule) {
  std::vector<double> runs(schedule.blocks.size());
  if (!runs.empty()) runs.back() = 1;
  ByAxis<double> all;
  ByAxis<double> most;
  for (int i = countOf(runs) - 1; i >= 0; --i) {
    for (const StepTask& task : schedule.blocks[i].tasks) {
      if (task.block >= 0 && task.kind != TaskKind::Wait)
        runs[task.block] += runs[i] * task.repeats;
      if (task.kind != TaskKind::Collective) continue;
      AxisTraffic& traffic = schedule.traffic[task.axis];
      const double bytes = wireBytes(task.op, task.size, traffic.ranks) * runs[i] * task.repeats;
      all[task.axis] += bytes;
      if (bytes <= most[task.axis]) continue;
      most[task.axis] = bytes;
      traffic.op = task.op;
      traffic.size = task.size;
    }
  }
  for (const ParallelAxis axis : allAxes) {
    AxisTraffic& traffic = schedule.traffic[axis];
    if (all[axis] == 0)
      traffic = {};
    else
      traffic.timesPerStep = all[axis] / wireBytes(traffic.op, traffic.size, traffic.ranks);
  }
}

Seconds ComposedStep::total() const {
  Seconds sum = computing();
  for (const Seconds time : exposed.values) sum += time;
  return sum;
}

ComposedStep composeStep(const StepSchedule& schedule, const ByAxis<CollectiveTime>& times) {
  const BlockCost cost = ScheduleRunner(schedule, times).step();
  return {.atPeak = schedule.atPeak,
          .inefficiency = cost.compute - schedule.atPeak,
          .recomputation = cost.recompute,
          .bubble = cost.wait,
          .exposed = cost.exposed};
}

StepTrace traceStep(const StepSchedule& schedule, const ByAxis<CollectiveTime>& times) {
  return ScheduleRunner(schedule, times).trace();
}

std::vector<double> StepTrace::loadOverStep(const ByAxis<Seconds>& busy, int parts) const {
  std::vector<double> load(parts);
  const Seconds part = duration / parts;
  for (const StepSpan& span : spans) {
    Seconds inSpan;
    for (const ParallelAxis axis : allAxes) inSpan += busy[axis] * span.collectives[axis];
    if (inSpan == Seconds() || span.end <= span.start) continue;
    for (int i = static_cast<int>(span.start / part); i < parts && part * i < span.end; ++i) {
      const Seconds shared = std::min(span.end, part * (i + 1)) - std::max(span.start, part * i);
      load[i] += inSpan / (span.end - span.start) * (shared / part);
    }
  }
  return load;
}

}  // namespace weft

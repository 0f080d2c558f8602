#include "simengine/workloads/training/step_schedule.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "model/core/integers.h"
#include "model/core/random.h"
#include "tests/support/harness.h"

namespace weft::test {

class StepScheduleTest : public QObject {
  Q_OBJECT

  /// On every axis of twoRankSchedule(), it takes a second for each gigabyte.
  static StepTask gather(ParallelAxis axis, double seconds, std::vector<int> after = {}) {
    return {.kind = TaskKind::Collective,
            .axis = axis,
            .op = Op::AllGather,
            .size = gigabytes(seconds),
            .after = std::move(after)};
  }

  static StepSchedule twoRankSchedule(std::vector<StepBlock> blocks, double overlapCost = 0) {
    StepSchedule schedule{.blocks = std::move(blocks), .overlapCost = overlapCost};
    for (AxisTraffic& traffic : schedule.traffic.values) traffic.ranks = 2;
    deriveTraffic(schedule);
    return schedule;
  }

  static ByAxis<CollectiveTime> timesOf(const StepSchedule& schedule) {
    ByAxis<CollectiveTime> times;
    for (const ParallelAxis axis : allAxes)
      times[axis].transfer = schedule.traffic[axis].size / gigabytesPerSecond(1);
    return times;
  }

  static ComposedStep compose(const StepSchedule& schedule) {
    return composeStep(schedule, timesOf(schedule));
  }

  /// A tick at a time, in which each of the GPU and the axes works on the first task that it has
  /// left.
  static int ticksOf(const StepBlock& block) {
    std::vector<int> left;
    left.reserve(block.tasks.size());
    for (const StepTask& task : block.tasks)
      left.push_back(qRound(task.time.value() + task.size / gigabytes(1)));
    int ticks = 0;
    for (; std::reduce(left.begin(), left.end()) > 0; ++ticks) {
      const std::vector<int> before = left;
      std::set<int> taken;
      for (int i = 0; i < countOf(left); ++i) {
        const StepTask& task = block.tasks[i];
        const int unit = task.kind == TaskKind::Collective ? static_cast<int>(task.axis) : -1;
        if (before[i] > 0 && taken.insert(unit).second &&
            std::ranges::all_of(task.after, [&](int other) { return before[other] == 0; }))
          --left[i];
      }
    }
    return ticks;
  }

 private slots:
  void trafficShowsOnlyWhereItOutlastsTheComputeBesideIt() {
    for (const double traffic : {1.0, 5.0}) {
      const StepBlock beside{{{.time = Seconds(3)}, gather(ParallelAxis::Data, traffic)}};
      const ComposedStep step = compose(twoRankSchedule({beside}, 0.25));
      WEFT_NEAR(step.exposed[ParallelAxis::Data].value(), traffic - 0.75 * std::min(traffic, 3.0),
                1e-12);
      const StepBlock after{{{.time = Seconds(3)}, gather(ParallelAxis::Data, traffic, {0})}};
      WEFT_NEAR(compose(twoRankSchedule({after}, 0.25)).total().value(), 3 + traffic, 1e-12);
    }
  }

  void anyGraphTakesAsLongAsWhenPlayedTickByTick() {
    for (int seed = 0; seed < 200; ++seed) {
      Random random(seed);
      StepBlock block;
      Seconds compute;
      for (int i = 0; i < 12; ++i) {
        const double length = 1 + random.below(5);
        StepTask task = random.below(2) == 0 ? StepTask{.time = Seconds(length)}
                                             : gather(allAxes.at(random.below(3)), length);
        for (int j = 0; j < i; ++j) {
          if (random.below(5) == 0) task.after.push_back(j);
        }
        compute += task.time;
        block.add(task);
      }
      const ComposedStep step = compose(twoRankSchedule({block}));
      WEFT_NEAR(step.total().value(), ticksOf(block), 1e-9);
      QVERIFY(step.computing() == compute);
    }
  }

  void aBlockCountsForEachRepeatButNotWhileWaitedFor() {
    const StepBlock layer{{{.time = Seconds(2)}, gather(ParallelAxis::Tensor, 1, {0})}};
    const StepBlock whole{{{.kind = TaskKind::Wait, .block = 0, .repeats = 3},
                           {.kind = TaskKind::Block, .block = 0, .repeats = 10}}};
    const StepSchedule schedule = twoRankSchedule({layer, whole});
    const ComposedStep step = compose(schedule);
    QCOMPARE(schedule.traffic[ParallelAxis::Tensor].timesPerStep, 10.0);
    QCOMPARE(step.bubble.value(), 6.0);
    QCOMPARE(step.exposed[ParallelAxis::Tensor].value(), 13.0);
    QCOMPARE(schedule.traffic[ParallelAxis::Data].ranks, 1);
  }

  void aLinkIsLoadedWhileItsCollectiveRuns() {
    const StepSchedule schedule =
        twoRankSchedule({{{{.time = Seconds(2.5)}, gather(ParallelAxis::Data, 1.5, {0})}}});
    ByAxis<Seconds> busy;
    busy[ParallelAxis::Data] = Seconds(0.75);
    QCOMPARE(traceStep(schedule, timesOf(schedule)).loadOverStep(busy, 4),
             (std::vector{0.0, 0.0, 0.25, 0.5}));
  }
};

WEFT_TEST(StepScheduleTest)

}  // namespace weft::test

#include "step_schedule_test.moc"

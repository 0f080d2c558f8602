#include "model/io/measurements/step_times.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/measurements/time_column.h"

namespace weft {
namespace {

enum StepField { StepStart, StepDuration, StepEnd };

QStringList withTimeUnits(const QStringList& names) {
  QStringList all = names;
  for (const QString& name : names)
    all << name + " s" << name + " ms" << name + " sec" << name + " seconds";
  return all;
}

std::vector<ColumnSpec> stepTimeColumns() {
  ColumnSpec end = timeColumnSpec(Tr::tr("End"), {"end", "end time", "finish", "wall time"});
  end.key = "end";
  // Beside a time of day, these are how long the step took.
  end.headings.removeIf([](const QString& heading) { return heading.startsWith(u"elapsed"); });
  end.headings.removeAll("epoch");
  return {{Tr::tr("Start"), withTimeUnits({"start", "start time", "begin", "started"}), false,
           "start", timeUnits()},
          {Tr::tr("Duration"),
           withTimeUnits({"duration", "step time", "step duration", "iteration time", "iter time",
                          "elapsed time per iteration", "train step timing"})
               << "step s"
               << "step ms"
               << "seconds",
           false, "duration", timeUnits()},
          end};
}

/// Bare durations are milliseconds if, as seconds, they would be far longer than the steps are
/// apart.
double unitOfDurations(const SheetTable& table, const TimeColumn& times) {
  if (const auto stated = secondsPerStatedUnit(table, StepDuration)) return *stated;
  std::vector<double> bare;
  table.forEachRow([&](const SheetRow& row) {
    const auto typed = table.measure(row, StepDuration);
    if (typed && typed->unit.isEmpty()) bare.push_back(typed->value);
  });
  const std::vector<double> read = times.secondsRead();
  if (bare.empty() || read.empty()) return 1;
  std::ranges::sort(bare);
  const auto [first, last] = std::ranges::minmax(read);
  const bool areMilliseconds =
      last > first && bare[bare.size() / 2] > 30 * (last - first) / (countOf(read) - 1);
  assumeTimeUnit(table, StepDuration, areMilliseconds ? "ms" : "s");
  return areMilliseconds ? 1e-3 : 1;
}

double durationOfStep(const SheetTable& table, const SheetRow& row, double usualUnit) {
  const auto typed = table.measure(row, StepDuration);
  const auto unit = typed && !typed->unit.isEmpty() ? secondsPerUnitIn(typed->unit) : usualUnit;
  if (!typed || !unit)
    table.fail(row, Tr::tr("the step has no duration in seconds or milliseconds."));
  return typed->value * *unit;
}

}  // namespace

StepTimes readStepTimes(std::vector<Sheet> sheets) {
  const SheetTable table(std::move(sheets), stepTimeColumns());
  if (!table.has(StepStart) && !table.has(StepEnd)) {
    table.fail(
        table.header(),
        Tr::tr("no column says when each step ran. Head one of them start, end or timestamp."));
  }
  const bool hasStarts = table.has(StepStart);
  const TimeColumn times = readTimeColumn(table, hasStarts ? StepStart : StepEnd);
  const TimeColumn ends = hasStarts && table.has(StepEnd) && !table.has(StepDuration)
                              ? readTimeColumn(table, StepEnd)
                              : TimeColumn();
  if (times.lacksUnit) assumeTimeUnit(table, hasStarts ? StepStart : StepEnd, "s");
  const double unit = table.has(StepDuration) ? unitOfDurations(table, times) : 1;
  StepTimes result{{}, times.hasDates, times.hasZone};
  table.forEachRow([&](const SheetRow& row) {
    const auto i = static_cast<std::size_t>(&row - table.rows().data());
    const double time = times.seconds[i];
    JobStep step{i > 0 ? times.seconds[i - 1] : std::nan(""), time};
    if (table.has(StepDuration)) {
      const double duration = durationOfStep(table, row, unit);
      step = hasStarts ? JobStep{time, time + duration} : JobStep{time - duration, time};
    } else if (!ends.seconds.empty()) {
      step = {time, ends.seconds[i]};
    }
    if (step.duration() <= 0) table.fail(row, Tr::tr("the step does not end after it starts."));
    if (std::isfinite(step.duration())) result.steps.push_back(step);
  });
  if (result.steps.empty())
    table.fail(table.header(), Tr::tr("there are no steps below the header."));
  std::ranges::stable_sort(result.steps, {}, &JobStep::start);
  return result;
}

}  // namespace weft

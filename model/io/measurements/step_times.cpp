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

double durationOfStep(const SheetTable& table, const SheetRow& row) {
  const auto typed = table.measure(row, StepDuration);
  const auto unit = typed && !typed->unit.isEmpty()
                        ? secondsPerUnitIn(typed->unit)
                        : secondsPerUnitIn(table.heading(StepDuration)).value_or(1);
  if (!typed || !unit)
    table.fail(row, Tr::tr("the step has no duration in seconds or milliseconds."));
  return typed->value * *unit;
}

}  // namespace

StepTimes readStepTimes(std::vector<Sheet> sheets) {
  const SheetTable table(
      std::move(sheets),
      {{Tr::tr("Start"), withTimeUnits({"start", "start time", "begin", "started"})},
       {Tr::tr("Duration"),
        withTimeUnits({"duration", "step time", "step duration", "iteration time", "iter time",
                       "elapsed time per iteration", "train step timing"})
            << "step s"
            << "step ms"
            << "seconds"},
       {Tr::tr("End"), withTimeUnits({"end", "end time", "finish", "timestamp", "time", "wall time",
                                      "datetime", "date"})}});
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
  StepTimes result{{}, times.hasDates, times.hasZone};
  for (int i = 0; i < countOf(table.rows()); ++i) {
    const SheetRow& row = table.rows()[i];
    const double time = times.seconds[i];
    if (table.has(StepDuration)) {
      const double duration = durationOfStep(table, row);
      result.steps.push_back(hasStarts ? JobStep{time, time + duration}
                                       : JobStep{time - duration, time});
    } else if (!ends.seconds.empty()) {
      result.steps.push_back({time, ends.seconds[i]});
    } else if (i > 0) {
      result.steps.push_back({times.seconds[i - 1], time});
    }
    if (!result.steps.empty() && result.steps.back().duration() <= 0)
      table.fail(row, Tr::tr("the step does not end after it starts."));
  }
  if (result.steps.empty())
    table.fail(table.header(), Tr::tr("there are no steps below the header."));
  std::ranges::stable_sort(result.steps, {}, &JobStep::start);
  return result;
}

}  // namespace weft

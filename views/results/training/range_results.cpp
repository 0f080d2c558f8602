#include "views/results/training/range_results.h"

#include <cmath>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/workloads/training/training_result.h"

namespace weft {
namespace {

QString runKindTitle(RunKind kind) {
  QString family = nameOf(kind.family);
  family[0] = family[0].toUpper();
  return (kind.hasExperts ? Tr::tr("Mixtures of experts on %1") : Tr::tr("Dense models on %1"))
      .arg(family);
}

Value wholePercent(double share) {
  return Value::share(share).shownAs(Tr::tr("%1 %").arg(std::lround(share * 100)));
}

Value withinRange(Seconds time, Seconds low, Seconds high) {
  return Value(time).wordedBy([=] { return formatDuration(time, (high - low) / 2); });
}

}  // namespace

QString rangeText(Seconds low, Seconds high, bool isChecked) {
  if (!isChecked) return Tr::tr("not checked against measurements");
  return Tr::tr("%1 to %2")
      .arg(withinRange(low, low, high).text(), withinRange(high, low, high).text());
}

Value jobTimeValue(const TrainingResult& training) {
  const PredictionRange range = rangeOf(training);
  const Seconds time = training.completion;
  return withinRange(time, range.low(time), range.high(time));
}

Metric rangeMetric(const TrainingResult& training) {
  const PredictionRange range = rangeOf(training);
  const Seconds time = training.completion;
  return {
      .title = Tr::tr("Its range"),
      .value = rangeText(range.low(time), range.high(time), range.isChecked()),
      .note =
          range.isChecked()
              ? Tr::tr("similar runs left out of the fit: %1").arg(formatCount(range.similarRuns))
              : Tr::tr("no published run is like this job")};
}

Metrics rangeFields(const TrainingResult& training) {
  const PredictionRange range = rangeOf(training);
  return {field("jct_low_s", range.low(training.completion)),
          field("jct_high_s", range.high(training.completion)),
          field("jct_checked", Value::yesNo(range.isChecked()))};
}

Value stepValue(const TrainingResult& training) {
  const PredictionRange range = rangeOf(training);
  return withinRange(training.step, range.low(training.step), range.high(training.step));
}

QString rangeSentence(const TrainingResult& training) {
  const PredictionRange range = rangeOf(training);
  const QString ends =
      rangeText(range.low(training.completion), range.high(training.completion), true);
  if (!range.isChecked()) {
    return Tr::tr(
               "This time is not checked against measurements: no published run is like this "
               "job. The largest error on other runs would allow %1.")
        .arg(ends);
  }
  return Tr::tr(
             "Expect %1. That range is drawn to hold four in five such jobs, from the error on "
             "similar published runs that were left out of the fit (runs: %2).")
      .arg(ends, formatCount(range.similarRuns));
}

QString knownErrorSentence() {
  const KnownError error = knownError(heldOutRuns());
  return Tr::tr(
             "On %1 published runs, each left out of the fit with its whole source, the model is "
             "%2 off in the median and %3 at worst.")
      .arg(formatCount(error.runs), wholePercent(error.median).text(),
           wholePercent(error.worst).text());
}

Table knownErrorTable() {
  Table table{.columns = {{Tr::tr("Training runs left out of the fit")},
                          {Tr::tr("Runs")},
                          {Tr::tr("Sources")},
                          {Tr::tr("Median error")},
                          {Tr::tr("Worst")}}};
  const auto add = [&](const QString& title, const KnownError& error) {
    if (error.runs == 0) return;
    table.add({title, Value::count(error.runs), Value::count(error.sources),
               wholePercent(error.median), wholePercent(error.worst)});
  };
  add(Tr::tr("All"), knownError(heldOutRuns()));
  for (const bool hasExperts : {false, true}) {
    for (const QString& name : allNames<GpuFamily>()) {
      const RunKind kind{enumFromName<GpuFamily>(name).value(), hasExperts};
      add(runKindTitle(kind), knownError(heldOutRuns(), kind));
    }
  }
  return table;
}

}  // namespace weft

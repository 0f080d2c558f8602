#pragma once

#include "simengine/analysis/training/prediction_range.h"
#include "views/results/metric.h"
#include "views/results/table.h"

namespace weft {

/// As in "38 days to 46 days", or "not checked against measurements".
QString rangeText(Seconds low, Seconds high, bool isChecked);

/// With no more digits than its range allows. Programs get it whole.
Value jobTimeValue(const TrainingResult& training);
/// The range for people, with what it rests on as the note.
Metric rangeMetric(const TrainingResult& training);
/// `jct_low_s`, `jct_high_s` and `jct_checked`, for programs.
Metrics rangeFields(const TrainingResult& training);
/// The step's time, rounded like the job's.
Value stepValue(const TrainingResult& training);

/// The range, and what it rests on.
QString rangeSentence(const TrainingResult& training);

/// The error on runs that were left out of the fit: for all of them, and then for each kind.
Table knownErrorTable();
/// Its first row, in words.
QString knownErrorSentence();

}  // namespace weft

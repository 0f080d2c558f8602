#pragma once

#include <vector>

#include "model/design/serving_runs.h"
#include "model/io/sheets/sheet.h"

namespace weft {

/// The result file of vLLM's serving benchmark, or a table of vLLM or DCGM metrics; the content
/// decides which. Throws InputError.
MeasuredServing readMeasuredServing(const QString& path, const FileReading& reading = {});

/// One object, a list of them, or one on each line. Failed requests are told in the run's name.
MeasuredServing parseVllmBenchmark(const QString& text, const QString& origin,
                                   const FileReading& reading);
/// A column for each metric, or a metric and its value in each row. Samples are averaged in bins
/// of similar concurrency. The engines of a server add up, and pods are replicas.
std::vector<Readings> readServingMetrics(std::vector<Sheet> sheets);

}  // namespace weft

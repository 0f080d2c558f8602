#pragma once

#include <vector>

#include <QByteArray>

#include "model/design/serving_runs.h"

namespace weft {

/// The result file of vLLM's serving benchmark, or a table of vLLM or DCGM metrics; the content
/// decides which. Throws InputError.
MeasuredServing readMeasuredServing(const QString& path);

/// One object, a list of them, or one on each line.
std::vector<Readings> parseVllmBenchmark(const QString& text, const QString& origin);
/// A column for each metric, or a metric and its value in each row. Samples are averaged in bins
/// of similar concurrency.
std::vector<Readings> parseServingMetrics(const QByteArray& bytes, const QString& origin);

}  // namespace weft

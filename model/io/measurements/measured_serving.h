#pragma once

#include <array>
#include <map>
#include <vector>

#include "model/core/enum_names.h"
#include "model/design/attachments.h"

namespace weft {

/// What a serving run can have measured. Times are in seconds and shares are fractions.
enum class Reading {
  Users,
  TokensPerSecond,
  FirstTokenMean,
  FirstTokenMedian,
  FirstTokenP95,
  FirstTokenP99,
  BetweenTokensMean,
  BetweenTokensMedian,
  BetweenTokensP95,
  BetweenTokensP99,
  CacheUse,
  ComputeUse,
  MemoryUse,
  GpuWatts,
  PromptTokens,
  AnswerTokens
};
constexpr auto enumNames(Reading /*unused*/) {
  return std::array{"users",      "tokens_per_s", "ttft_mean_s",   "ttft_p50_s",
                    "ttft_p95_s", "ttft_p99_s",   "tpot_mean_s",   "tpot_p50_s",
                    "tpot_p95_s", "tpot_p99_s",   "kv_cache_use",  "compute_use",
                    "hbm_use",    "gpu_w",        "prompt_tokens", "output_tokens"};
}

/// At one load. DCGM's metrics alone do not say which, and so have no `Users`.
using Readings = std::map<Reading, double>;

struct MeasuredServing {
  QString name;  ///< of the file
  std::vector<Readings> points;

  bool operator==(const MeasuredServing&) const = default;
};

/// The result file of vLLM's serving benchmark, or a table of vLLM or DCGM metrics; the content
/// decides which. Throws InputError.
MeasuredServing readMeasuredServing(const QString& path);

/// One object, a list of them, or one on each line.
std::vector<Readings> parseVllmBenchmark(const QString& text, const QString& origin);
/// A column for each metric, or a metric and its value in each row. Samples are averaged in bins
/// of similar concurrency.
std::vector<Readings> parseServingMetrics(const QByteArray& bytes, const QString& origin);

/// Throws InputError.
std::vector<MeasuredServing> storedMeasurements(const Attachments& attachments);
/// Replaces a run of the same name. Throws InputError past a limit.
void storeMeasurement(Attachments& attachments, const MeasuredServing& run);
void clearMeasurements(Attachments& attachments);

}  // namespace weft

#pragma once

#include <array>
#include <map>
#include <vector>

#include "model/core/enum_names.h"

namespace weft {

/// What a serving run can have measured. Times are in seconds and shares are fractions.
enum class Reading {
  Users,
  TokensPerSecond,
  TtftMean,
  TtftMedian,
  TtftP95,
  TtftP99,
  TpotMean,
  TpotMedian,
  TpotP95,
  TpotP99,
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

inline constexpr int mostMeasuredPoints = 200;
/// A larger one is stored as this.
inline constexpr double largestReading = 1e15;

int pointsIn(const std::vector<MeasuredServing>& runs);
/// Throws InputError past the limit.
void requireFewPoints(const std::vector<MeasuredServing>& runs);

struct Scenario;
/// Replaces a run of the same name. Throws InputError past the limit.
void storeMeasurement(Scenario& scenario, MeasuredServing run);

}  // namespace weft

#pragma once

#include "simengine/analysis/compare/outcome.h"

namespace weft {

/// What is weighed against a design's cost: its job's completion time, or its concurrency ceiling
/// where it only serves.
struct Merit {
  bool isCeiling = false;

  static Merit of(const Outcome& outcome) { return {outcome.serving && !outcome.completion}; }
  static Merit of(const Settings& settings);

  [[nodiscard]] QString title() const;
  [[nodiscard]] QString format(double value) const;
  /// Empty where that workload does not run.
  [[nodiscard]] std::optional<double> valueOf(const Outcome& outcome) const;
};

/// Lower is better. The outcome runs.
double shortfallOf(const Outcome& outcome);
/// Zero for a design that does not serve.
int ceilingOf(const Outcome& outcome);
/// As in "1,200 (KV cache)"; a dash for a design that does not serve.
QString ceilingText(const Outcome& outcome);
/// As in "serves 200 more users"; empty unless both serve.
QString ceilingDifference(const Outcome& from, const Outcome& to);

}  // namespace weft

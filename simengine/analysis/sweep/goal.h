#pragma once

#include <array>
#include <optional>
#include <vector>

#include "simengine/analysis/compare/outcome.h"

namespace weft {

enum class Objective { Everything, Cheapest, Fastest };
constexpr auto enumNames(Objective /*unused*/) {
  return std::array{"all", "cheapest", "fastest"};
}

/// As people type it. Any text may be empty.
struct TypedGoal {
  QString objective;
  QString days;
  QString budget;
  QString rackKilowatts;
  QString kilowatts;
  QString nearFastest;
  bool mustPass = false;
};

struct Goal {
  Objective objective = Objective::Everything;
  std::optional<Seconds> deadline;
  std::optional<double> budget;  ///< in the project's currency
  std::optional<Watts> rackLimit;
  std::optional<Watts> powerLimit;
  /// The share by which a design may be slower than the fastest that keeps the other limits.
  std::optional<double> nearFastest;
  std::optional<double> mostShortfall;  ///< the same as an Outcome::shortfall(), once that is known
  bool mustPass = false;                ///< no acceptance test may fail

  /// Throws InputError.
  static Goal parse(const TypedGoal& typed);
  /// What every design must be set to: racks are packed to the limit.
  [[nodiscard]] std::vector<Assignment> requirements() const;
  /// Whether the design can be built, runs the job and keeps every limit.
  [[nodiscard]] bool isMetBy(const Outcome& outcome) const;
};

}  // namespace weft

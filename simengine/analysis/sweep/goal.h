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
};

struct Goal {
  Objective objective = Objective::Everything;
  std::optional<Seconds> deadline;
  std::optional<double> budget;  ///< in the project's currency
  std::optional<Watts> rackLimit;
  std::optional<Watts> powerLimit;

  /// Throws InputError.
  static Goal parse(const TypedGoal& typed);
  /// What every design must be set to: racks are packed to the limit.
  [[nodiscard]] std::vector<Assignment> requirements() const;
  /// Whether the design can be built, runs the job and keeps every limit.
  [[nodiscard]] bool isMetBy(const Outcome& outcome) const;
};

}  // namespace weft

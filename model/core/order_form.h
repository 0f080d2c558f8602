#pragma once

#include <array>

#include "model/core/enum_names.h"

namespace weft {

/// Where a switch takes its air in. Vendors' "front", "forward" and "reverse" contradict each
/// other.
enum class Airflow { PortIntake, PortExhaust };
constexpr auto enumNames(Airflow /*unused*/) {
  return std::array{"port-intake", "port-exhaust"};
}

enum class Supply { Ac, Dc };
constexpr auto enumNames(Supply /*unused*/) {
  return std::array{"ac", "dc"};
}

}  // namespace weft

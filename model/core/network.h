#pragma once

#include <array>

#include "model/core/enum_names.h"

namespace weft {

enum class Network { Compute, Storage, Frontend, OutOfBand };
constexpr auto enumNames(Network /*unused*/) {
  return std::array{"compute", "storage", "frontend", "oob"};
}

/// How far a network is from the GPUs' own traffic. A device that is in several belongs to the
/// nearest, and a link between two to the farther.
constexpr int remotenessOf(Network network) {
  switch (network) {
    case Network::Compute:
      return 0;
    case Network::Storage:
      return 1;
    case Network::Frontend:
      return 2;
    case Network::OutOfBand:
      return 3;
  }
  return 0;
}

enum class Transport { Roce, InfiniBand };
constexpr auto enumNames(Transport /*unused*/) {
  return std::array{"roce", "ib"};
}

}  // namespace weft

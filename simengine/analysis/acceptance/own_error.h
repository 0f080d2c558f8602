#pragma once

#include "simengine/analysis/acceptance/procedure.h"

/// How far a prediction may be from a sound cluster, as |predicted / measured − 1|. Each is what a
/// suite of docs/accuracy.md must keep nine cases in ten within.
namespace weft::own_error {

inline constexpr double onePair = 0.12;           ///< `packets`
inline constexpr double largeTransfers = 0.20;    ///< `congestion`, and `collectives` from 1 GB
inline constexpr double smallCollectives = 0.40;  ///< `collectives` below 1 GB
inline constexpr double acrossTrays = 0.30;       ///< `racks`
inline constexpr double unchecked = smallCollectives;  ///< the widest

}  // namespace weft::own_error

namespace weft {

double ownErrorOfCollective(Bytes size, bool isRackScale);
double ownErrorOf(const Measurement& measurement);

}  // namespace weft

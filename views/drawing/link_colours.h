#pragma once

#include <array>

#include "views/drawing/palette.h"

/// Warm colours mean harm, on one fixed scale. All else that is said of a link is blue.
namespace weft {

/// The share of the job's time at which each band begins. The first band is grey.
inline constexpr std::array harmBands{0.0, 0.01, 0.03, 0.1, 0.3};

/// An index into `harmBands`.
int harmBand(double share);
Colour harmColour(const Palette& palette, int band);
/// Reads on harmColour().
Colour harmTextColour(const Palette& palette, int band);
/// As in "3 %".
QString harmLabel(int band);

/// For utilisation, cost, counters and the like, from 0 to 1.
Colour calmColour(const Palette& palette, double fraction);

}  // namespace weft

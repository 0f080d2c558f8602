#pragma once

#include "views/diagram/marks.h"

namespace weft {

/// The gutter: each tier's count and model, and between the tiers each bundle's count, speed, ratio
/// and media. Where the height is short, the least important lines go.
std::vector<Drawing::Label> gutterCaptions(const Sight& sight, const Palette& palette);

}  // namespace weft

#pragma once

#include "simengine/study/evaluation.h"

namespace weft {

/// What can be said of each link: the canvas's overlays, and the columns of `weft-cli links`.
enum class LinkQuantity { Utilisation, Flows, TimeLost, Cost, Power };
constexpr auto enumNames(LinkQuantity /*unused*/) {
  return std::array{"utilisation", "flows", "time_lost_s", "cost", "power_w"};
}
inline constexpr std::array allLinkQuantities{LinkQuantity::Utilisation, LinkQuantity::Flows,
                                              LinkQuantity::TimeLost, LinkQuantity::Cost,
                                              LinkQuantity::Power};

struct LinkValues {
  std::vector<float> ofLink;  ///< empty if the evaluation lacks what the quantity needs
  double fullScale = 0;       ///< the hot end of the colour scale
};

LinkValues linkValues(const Evaluation& evaluation, LinkQuantity quantity);

}  // namespace weft

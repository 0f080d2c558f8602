#pragma once

#include "simengine/study/evaluation.h"

namespace weft {

/// What can be said of each link: the canvas's overlays, and the columns of `weft-cli links`.
enum class LinkQuantity { Harm, Utilisation, Flows, TimeLost, Cost, Power };
constexpr auto enumNames(LinkQuantity /*unused*/) {
  return std::array{"harm", "utilisation", "flows", "time_lost_s", "cost", "power_w"};
}
inline constexpr std::array allLinkQuantities{LinkQuantity::Harm,  LinkQuantity::Utilisation,
                                              LinkQuantity::Flows, LinkQuantity::TimeLost,
                                              LinkQuantity::Cost,  LinkQuantity::Power};

struct LinkValues {
  std::vector<float> ofLink;  ///< empty if the evaluation lacks what the quantity needs
  double fullScale = 0;       ///< the high end of the colour scale
};

/// Harm is a share of a training job's time, so where there is only serving, utilisation stands in.
LinkQuantity shownQuantity(const Evaluation& evaluation, LinkQuantity chosen);

LinkValues linkValues(const Evaluation& evaluation, LinkQuantity quantity);

}  // namespace weft

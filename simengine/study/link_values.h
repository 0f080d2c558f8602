#pragma once

#include "simengine/study/evaluation.h"

namespace weft {

/// What can be said of each link: the canvas's overlays, and the columns of `weft-cli links`.
enum class LinkQuantity { Utilisation, Flows, TimeLost, Cost, Power };
constexpr auto enumNames(LinkQuantity /*unused*/) {
  return std::array{"utilisation", "flows", "time_lost_s", "cost", "power_w"};
}
QString figureTitle(LinkQuantity figure);
QString formatFigure(LinkQuantity figure, double value, Currency currency);

struct LinkValues {
  std::vector<float> ofLink;  ///< empty if the evaluation lacks what the figure needs
  double fullScale = 0;       ///< the hot end of the colour scale
};

LinkValues linkValues(const Evaluation& evaluation, LinkQuantity figure);

/// As in "leaf-6 ↔ spine-3 · 400G".
QString linkTitle(const Fabric& fabric, int link);
/// A sentence on what `value` means for this link.
QString explainFigure(const Evaluation& evaluation, int link, LinkQuantity figure, double value);

struct LinkTrace {
  QStringList sentences;   ///< whose traffic crosses the link
  std::vector<int> links;  ///< of the paths of that traffic, or of a sample of it; ascending
};

/// Routes the jobs again to see what crosses the link. Empty without a training result.
/// Throws Cancelled.
LinkTrace traceLink(const Scenario& scenario, const Evaluation& evaluation, int link,
                    const CancelToken& cancel = {});

}  // namespace weft

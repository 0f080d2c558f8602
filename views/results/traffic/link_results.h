#pragma once

#include "simengine/study/link_values.h"
#include "views/results/section.h"

namespace weft {

/// As in "leaf-6 ↔ spine-3 · 400G".
QString linkTitle(const Fabric& fabric, int link);

QString quantityTitle(LinkQuantity quantity);
QString formatQuantity(LinkQuantity quantity, double value, Currency currency);
/// A sentence on what `value` means for this link.
QString explainQuantity(const Evaluation& evaluation, int link, LinkQuantity quantity,
                        double value);

/// The first `most` of the links, highest first, with every quantity. A row's id is its link.
Table linkTable(const Evaluation& evaluation, std::vector<int> links, LinkQuantity order, int most);

/// A square's id is its link, and its heat that link's harm. Where there is only serving, the
/// chart has bars of the busiest links. It is empty without a simulation.
Chart heatmapChart(const Evaluation& evaluation);
/// The heatmap, and the links that cost the training job most.
Section busyLinksSection(const Evaluation& evaluation);

}  // namespace weft

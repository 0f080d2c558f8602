#pragma once

#include "model/settings/settings.h"

namespace weft::setting {

inline const Setting<QString> name({
    .key = "name",
    .section = Section::Project,
    .label = QT_TRANSLATE_NOOP("Weft", "Name"),
    .help = QT_TRANSLATE_NOOP("Weft", "The project's name, shown in the window and in exports."),
});

inline const Setting<QString> customer({
    .key = "customer",
    .section = Section::Project,
    .label = QT_TRANSLATE_NOOP("Weft", "Customer"),
    .help = QT_TRANSLATE_NOOP("Weft", "Who the design is for."),
});

inline const Setting<double> energyPrice({
    .key = "energy-price",
    .section = Section::Prices,
    .label = QT_TRANSLATE_NOOP("Weft", "Energy price"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "What a kilowatt-hour costs, in the project's currency. The default is an assumption."),
    .fallback = "0.1",
    .least = 0,
    .most = 1000,
});

}  // namespace weft::setting

#pragma once

#include "model/settings/settings.h"
#include "model/units/quantity.h"

namespace weft::setting {

inline const Setting<Watts> rackPower({
    .key = "rack-kw",
    .section = Section::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Rack power"),
    .help = QT_TRANSLATE_NOOP("Weft", "The most that one rack may draw."),
    .fallback = "40",
    .least = 1,
    .most = 2000,
    .unit = "kW",
    .unitInSi = 1e3,
});

}  // namespace weft::setting

#pragma once

// First, so that these settings are listed after the others of their topic.
#include "model/core/settings/traffic_settings.h"

namespace weft::setting {

inline const Setting<double> linkEfficiency({
    .key = "link-efficiency",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Link efficiency"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The share of each network link's bandwidth, after packet headers, that traffic achieves. "
        "Calibrating to a measurement can lower it."),
    .fallback = "1",
    .least = 0.1,
    .most = 1,
});

}  // namespace weft::setting

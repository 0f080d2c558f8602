#pragma once

#include "model/core/settings/settings.h"

namespace weft {

enum class Dispatcher { AllToAll, DeepEp, DeepEpLowLatency };
constexpr auto enumNames(Dispatcher /*unused*/) {
  return std::array{"alltoall", "deepep", "deepep-low-latency"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<bool> nvls({
    .key = "nvls",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "NVLS"),
    .help = QT_TRANSLATE_NOOP("Weft", "Lets the library reduce and multicast inside NVSwitch."),
    .fallback = "yes",
});

inline const Setting<bool> hierarchicalCollectives({
    .key = "hierarchical-collectives",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Hierarchical collectives"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Splits an all-reduce, all-gather or reduce-scatter that spans rooms into a ring in each "
        "room and an exchange between rooms, in which every GPU carries its own share."),
    .fallback = "no",
});

inline const Setting<Dispatcher> dispatcher({
    .key = "dispatcher",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Expert dispatcher"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "How tokens reach their experts. With alltoall, the library sends a copy for each expert. "
        "With deepep, a token goes once to each scale-up domain and is passed on inside it. With "
        "deepep-low-latency, GPUs send each copy themselves. By default it is deepep on Hopper and "
        "later GPUs if a token visits more than two experts, and otherwise alltoall."),
});

}  // namespace weft::setting

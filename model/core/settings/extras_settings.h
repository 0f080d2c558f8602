#pragma once

#include "model/core/order_form.h"
#include "model/core/settings/settings.h"

namespace weft {

enum class TapSplit { Uneven, Even };
constexpr auto enumNames(TapSplit /*unused*/) {
  return std::array{"70/30", "50/50"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<bool> pdus({
    .key = "pdus",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "PDUs"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Lists PDUs for two independent feeds to every rack, and gives each an out-of-band port."),
    .fallback = "yes",
    .resizes = true,
});

inline const Setting<bool> cabinets({
    .key = "cabinets",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Cabinets and CDUs"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Lists a cabinet for every rack, and coolant distribution units for "
                              "what liquid cools. Say no where the site provides them."),
    .fallback = "yes",
});

inline const Setting<Airflow> airflow({
    .key = "airflow",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Switch airflow"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Whether switches take air in or blow it out at their ports. It picks the ordering code. "
        "Most 800G switches are sold with intake at the ports only."),
    .fallback = "port-intake",
});

inline const Setting<Supply> supply({
    .key = "supply",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Switch supplies"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Whether switches run on AC or on DC. It picks the ordering code."),
    .fallback = "ac",
});

inline const Setting<bool> linearOptics({
    .key = "linear-optics",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Linear optics"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "Orders linear modules (LPO) between switches whose vendor sells them. "
                          "They draw about half the power, and must be qualified with the switch."),
    .fallback = "no",
});

inline const Setting<bool> consoles({
    .key = "consoles",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Console servers"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Gives the out-of-band network a serial line to the console of every switch."),
    .fallback = "no",
    .resizes = true,
});

inline const Setting<double> spares({
    .key = "spares",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Spare optics, cables"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Spare transceivers and cables, rounded up for each part. No share "
                              "is published; 0 lists none."),
    .fallback = "2",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<double> spareSwitches({
    .key = "spare-switches",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Spare switches"),
    .help = QT_TRANSLATE_NOOP("Weft", "Spare switches and NICs, rounded up for each part."),
    .fallback = "0",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<bool> licences({
    .key = "licences",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Licences"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Lists the licences of the catalog, by switch, adapter or GPU."),
    .fallback = "yes",
});

inline const Setting<int> supportYears({
    .key = "support-years",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Years of support"),
    .help = QT_TRANSLATE_NOOP("Weft", "Support for every switch; 0 lists none."),
    .fallback = "3",
    .least = 0,
    .most = 10,
});

inline const Setting<bool> telemetry({
    .key = "telemetry",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Telemetry platform"),
    .help = QT_TRANSLATE_NOOP("Weft", "Lists a platform that gathers the counters of the fabric."),
    .fallback = "yes",
});

inline const Setting<int> timeServers({
    .key = "time-servers",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "GNSS time servers"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Grandmaster clocks, with a place in a rack and an out-of-band port."),
    .fallback = "0",
    .least = 0,
    .most = 64,
    .resizes = true,
});

inline const Setting<int> taps({
    .key = "taps",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Tapped links"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Passive taps on this many links of the top compute tier, and packet brokers for them."),
    .fallback = "0",
    .least = 0,
    .most = 4096,
    .resizes = true,
});

inline const Setting<TapSplit> tapSplit({
    .key = "tap-split",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Tap split"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "A tap costs the live path 2 dB at 70/30 and 4 dB at 50/50, which "
                              "may call for other optics."),
    .fallback = "70/30",
});

inline const Setting<int> serviceDays({
    .key = "service-days",
    .topic = SettingTopic::Extras,
    .label = QT_TRANSLATE_NOOP("Weft", "Days of tuning"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Days of tuning and validation. By default 5, and 5 more for each "
                              "doubling from 128 GPUs; 0 lists none."),
    .least = 0,
    .most = 10000,
});

}  // namespace weft::setting

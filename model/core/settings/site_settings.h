#pragma once

#include "model/core/limits.h"
#include "model/core/quantity.h"
#include "model/core/settings/address_range.h"
#include "model/core/settings/settings.h"

namespace weft {

enum class Cooling { Air, Liquid };
constexpr auto enumNames(Cooling /*unused*/) {
  return std::array{"air", "liquid"};
}

enum class VoltageKind { BetweenLines, ToNeutral };
constexpr auto enumNames(VoltageKind /*unused*/) {
  return std::array{"between-lines", "to-neutral"};
}

enum class GrowthPolicy { SpinesFirst, AsNeeded };
constexpr auto enumNames(GrowthPolicy /*unused*/) {
  return std::array{"spines-first", "as-needed"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<Watts> rackPower({
    .key = "rack-kw",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Rack power"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The most that one rack may draw. Unless this is set, a rack-scale "
                              "system is given what it needs."),
    .fallback = "40",
    .least = 1,
    .most = 2000,
    .unit = "kW",
    .unitInSi = 1e3,
    .resizes = true,
});

inline const Setting<Cooling> cooling({
    .key = "cooling",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Cooling"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Limits a rack to 45 kW with air and 150 kW with liquid; both are "
                              "assumptions. By default cooling is taken to match the rack power."),
    .resizes = true,
});

inline const Setting<Watts> coolingLimit({
    .key = "cooling-kw",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Cooling limit"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The most heat that can be taken from one rack, where you know it."),
    .least = 1,
    .most = 2000,
    .unit = "kW",
    .unitInSi = 1e3,
    .resizes = true,
});

inline const Setting<int> rackUnits({
    .key = "rack-units",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Rack units"),
    .help = QT_TRANSLATE_NOOP("Weft", "The usable height of a rack."),
    .fallback = "42",
    .least = 6,
    .most = 60,
    .resizes = true,
});

inline const Setting<Kilograms> rackWeight({
    .key = "rack-kg",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Rack weight"),
    .help = QT_TRANSLATE_NOOP("Weft", "The most equipment that one rack may carry."),
    .fallback = "1500",
    .least = 50,
    .most = 10000,
    .unit = "kg",
    .resizes = true,
});

inline const Setting<int> racks({
    .key = "racks",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Racks available"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "How many racks the site has. A design that needs more gets a finding."),
    .least = 1,
    .most = 1000000,
});

inline const Setting<Watts> roomPower({
    .key = "room-kw",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Room power"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The most that one room may draw. A larger design is split into "
                              "halls under an inter-room layer."),
    .least = 1,
    .most = 1e7,
    .unit = "kW",
    .unitInSi = 1e3,
    .resizes = true,
});

inline const Setting<int> halls({
    .key = "halls",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Halls"),
    .help = QT_TRANSLATE_NOOP("Weft", "Pins the number of rooms that hold servers."),
    .least = 1,
    .most = 1024,
    .resizes = true,
});

inline const Setting<bool> coreRoom({
    .key = "core-room",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Core room"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Whether what joins the halls has a room of its own, or stands in the first hall. By "
        "default three or more halls have one, and two only if the first lacks the power."),
    .resizes = true,
});

inline const Setting<Metres> roomDistance({
    .key = "room-distance-m",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Room distance"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "The length of each trunk between two rooms. Where halls meet in a core "
                          "room, from hall to hall is twice this."),
    .fallback = "150",
    .least = 1,
    .most = 1e6,
    .unit = "m",
    .resizes = true,
});

inline const Setting<int> growTo({
    .key = "grow-to",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Grow to"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The GPUs that the customer is heading for. Spines and rooms are "
                              "sized for it, and the rest for today."),
    .least = 1,
    .most = limit::gpus,
    .resizes = true,
});

inline const Setting<GrowthPolicy> growth({
    .key = "growth",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Growth"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "With spines-first, no compute cable moves later. With as-needed, "
                              "each phase buys only the spines that it fills."),
    .fallback = "spines-first",
    .resizes = true,
});

inline const Setting<int> growthPhases({
    .key = "phases",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Phases"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "The purchases in which to reach the final size, counting the first."),
    .fallback = "2",
    .least = 2,
    .most = 8,
});

inline const Setting<QString> country({
    .key = "country",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Country"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Where the site is, as a code such as DE or CN. Parts that are not "
                              "sold there get a finding."),
});

inline const Setting<int> feedAmperes({
    .key = "feed-amps",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Feed current"),
    .help = QT_TRANSLATE_NOOP("Weft", "The rating of one power feed and its PDU, in amperes."),
    .fallback = "63",
    .least = 10,
    .most = 400,
    .resizes = true,
});

inline const Setting<double> feedVolts({
    .key = "feed-volts",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Feed voltage"),
    .help = QT_TRANSLATE_NOOP("Weft", "The voltage of a feed, measured as the next setting says."),
    .fallback = "400",
    .least = 100,
    .most = 1000,
    .unit = "V",
    .resizes = true,
});

inline const Setting<VoltageKind> feedVoltageKind({
    .key = "feed-volts-measured",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Measured"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Which voltage of a three-phase feed is meant: 400 V between lines is 230 V to neutral."),
    .fallback = "between-lines",
    .resizes = true,
});

inline const Setting<bool> feedIsThreePhase({
    .key = "three-phase",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Three-phase"),
    .help = QT_TRANSLATE_NOOP("Weft", "Whether a feed has three phases or one."),
    .fallback = "yes",
    .resizes = true,
});

inline const Setting<double> feedLoading({
    .key = "feed-loading",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Feed loading"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The share of its rating that a feed may carry without pause."),
    .fallback = "80",
    .least = 10,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
    .resizes = true,
});

inline const Setting<AddressRange> oobSubnet({
    .key = "oob-subnet",
    .topic = SettingTopic::Site,
    .label = QT_TRANSLATE_NOOP("Weft", "Management subnet"),
    .help = QT_TRANSLATE_NOOP("Weft", "The IPv4 range of the out-of-band address plan."),
    .fallback = "10.64.0.0/12",
});

}  // namespace weft::setting

#pragma once

#include "model/core/port_naming.h"
#include "model/core/settings/address_range.h"
#include "model/core/settings/settings.h"

namespace weft {

enum class LinkAddressing { Unnumbered, Numbered };
constexpr auto enumNames(LinkAddressing /*unused*/) {
  return std::array{"unnumbered", "numbered"};
}

}  // namespace weft

namespace weft::setting {

inline constexpr const char* hostPoolKey = "host-pool";
inline const Setting<AddressPool<hostPoolKey>> hostPool({
    .key = hostPoolKey,
    .topic = SettingTopic::Addressing,
    .label = QT_TRANSLATE_NOOP("Weft", "Hosts"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The IPv4 range of the hosts' ports. Half is for the compute network, and a quarter each "
        "for storage and the front end. Each rail and plane has a subnet of it."),
    .fallback = "10.128.0.0/9",
});

inline constexpr const char* loopbackPoolKey = "loopback-pool";
inline const Setting<AddressPool<loopbackPoolKey>> loopbackPool({
    .key = loopbackPoolKey,
    .topic = SettingTopic::Addressing,
    .label = QT_TRANSLATE_NOOP("Weft", "Loopbacks"),
    .help = QT_TRANSLATE_NOOP("Weft", "The IPv4 range of the switches' own addresses."),
    .fallback = "10.0.0.0/13",
});

inline const Setting<AsRange> asPool({
    .key = AsRange::key,
    .topic = SettingTopic::Addressing,
    .label = QT_TRANSLATE_NOOP("Weft", "AS numbers"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The first and the last AS number, as in 64512-65534. Each switch "
                              "has one of its own."),
    .fallback = "4200000000-4203199999",
});

inline const Setting<LinkAddressing> linkAddressing({
    .key = "link-addressing",
    .topic = SettingTopic::Addressing,
    .label = QT_TRANSLATE_NOOP("Weft", "Switch links"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Unnumbered links between switches peer over IPv6 link-local "
                              "addresses. Numbered ones each get a /31 from link-pool."),
    .fallback = "unnumbered",
});

inline constexpr const char* linkPoolKey = "link-pool";
inline const Setting<AddressPool<linkPoolKey>> linkPool({
    .key = linkPoolKey,
    .topic = SettingTopic::Addressing,
    .label = QT_TRANSLATE_NOOP("Weft", "Numbered links"),
    .help = QT_TRANSLATE_NOOP("Weft", "The IPv4 range of numbered links between switches."),
    .fallback = "10.32.0.0/11",
});

inline const Setting<PortNaming> portNames({
    .key = "port-names",
    .topic = SettingTopic::Addressing,
    .label = QT_TRANSLATE_NOOP("Weft", "Port names"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The system whose port names the switches print, if it is not the one in the catalog. With "
        "position, every port is named by its cage alone, as in p12s2."),
});

}  // namespace weft::setting

#pragma once

#include "model/settings/settings.h"
#include "model/units/quantity.h"

namespace weft {

enum class Balancing { Ecmp, Spray };
constexpr auto enumNames(Balancing /*unused*/) {
  return std::array{"ecmp", "spray"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<Balancing> balancing({
    .key = "balancing",
    .section = Section::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Load balancing"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "With ecmp, each flow is hashed on to one path. With spray, its packets use all shortest "
        "paths, as with adaptive routing. By default Ethernet hashes and InfiniBand sprays."),
});

inline const Setting<int> queuePairs({
    .key = "qps",
    .section = Section::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Queue pairs"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "How many flows, each hashed on its own, carry one connection."),
    .fallback = "1",
    .least = 1,
    .most = 128,
});

inline const Setting<int> mtu({
    .key = "mtu",
    .section = Section::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "MTU"),
    .help = QT_TRANSLATE_NOOP("Weft", "Payload bytes in a packet."),
    .fallback = "4096",
    .least = 256,
    .most = 9216,
});

inline const Setting<Seconds> hopLatency({
    .key = "hop-latency-us",
    .section = Section::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Hop latency"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "The delay of one switch with its link. By default it follows the transport."),
    .least = 0,
    .most = 10000,
    .unit = "µs",
    .unitInSi = 1e-6,
});

inline const Setting<int> seed({
    .key = "seed",
    .section = Section::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Seed"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Seeds the hashes and the scattered placement. The same seed gives the same figures."),
    .fallback = "1",
    .least = 0,
    .most = 2e9,
});

}  // namespace weft::setting

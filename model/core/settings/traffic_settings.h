#pragma once

#include "model/core/quantity.h"
#include "model/core/settings/settings.h"

namespace weft {

enum class Balancing { Ecmp, Flowlet, Spray, Adaptive, Static };
constexpr auto enumNames(Balancing /*unused*/) {
  return std::array{"ecmp", "flowlet", "spray", "adaptive", "static"};
}
/// Whether a connection's packets use all shortest paths at once.
constexpr bool usesAllPaths(Balancing balancing) {
  return balancing == Balancing::Spray || balancing == Balancing::Adaptive;
}

enum class Library { Nccl, Rccl, Msccl };
constexpr auto enumNames(Library /*unused*/) {
  return std::array{"nccl", "rccl", "msccl"};
}

enum class Protocol { Ll, Ll128, Simple };
constexpr auto enumNames(Protocol /*unused*/) {
  return std::array{"ll", "ll128", "simple"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<Balancing> balancing({
    .key = "balancing",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Load balancing"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "With ecmp, each flow is hashed on to one path. With flowlet, each switch gives a new "
        "message its least loaded link. With spray, packets use all shortest paths equally, and "
        "with adaptive they avoid slow and busy ones. With static, the destination fixes the path. "
        "By default a switch does what it is sold with; with generic switches, "
        "Ethernet hashes, InfiniBand adapts, and Ultra Ethernet sprays and adapts."),
});

inline const Setting<int> queuePairs({
    .key = "qps",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Queue pairs"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "How many flows, each hashed on its own, carry one connection."),
    .fallback = "1",
    .least = 1,
    .most = 128,
});

inline const Setting<int> channels({
    .key = "channels",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Channels"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "How many connections the library opens on each NIC for a ring or a tree, and to each peer "
        "for a send. By default it follows NCCL: 2 for each NIC, and 4 for a lone NIC of 400G. A "
        "flow of a traffic file has one, unless this is set."),
    .least = 1,
    .most = 32,
});

inline const Setting<Bytes> channelBuffer({
    .key = "channel-buffer-mib",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Channel buffer"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "What one channel of a ring or a tree keeps in flight, as NCCL_BUFFSIZE sets it. A send "
        "keeps a quarter of that, as if NCCL's other buffer sizes were raised in step. Long links "
        "need more, and it takes GPU memory."),
    .fallback = "4",
    .least = 0.25,
    .most = 1024,
    .unit = "MiB",
    .unitInSi = 1 << 20,
});

inline const Setting<Library> library({
    .key = "library",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Collective library"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Chooses each collective's algorithm and protocol. With msccl, the fastest schedule that "
        "Weft has is taken. By default AMD GPUs use rccl and all others nccl."),
});

inline const Setting<Protocol> protocol({
    .key = "protocol",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Protocol"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Forces the library's protocol, as NCCL_PROTO does: ll has the least latency and simple "
        "the most bandwidth. By default the library chooses by message size."),
});

inline const Setting<bool> sharp({
    .key = "sharp",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "SHARP"),
    .help = QT_TRANSLATE_NOOP("Weft", "Lets the library reduce inside InfiniBand switches."),
    .fallback = "no",
});

inline const Setting<int> scaleUpGpus({
    .key = "scale-up-gpus",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Scale-up domain"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "How many GPUs of neighbouring servers share one NVLink domain. By default it is 72 for "
        "GB200 and GB300, and one server for all others."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> mtu({
    .key = "mtu",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "MTU"),
    .help = QT_TRANSLATE_NOOP("Weft", "Payload bytes in a packet."),
    .fallback = "4096",
    .least = 256,
    .most = 9216,
});

inline const Setting<Seconds> hopLatency({
    .key = "hop-latency-us",
    .topic = SettingTopic::Traffic,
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
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Seed"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Seeds the hashes, the scattered placement and serving's requests. "
                              "The same seed gives the same figures."),
    .fallback = "1",
    .least = 0,
    .most = 2e9,
});

inline const Setting<int> hashSeeds({
    .key = "hash-seeds",
    .topic = SettingTopic::Traffic,
    .label = QT_TRANSLATE_NOOP("Weft", "Hash seeds"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "Over how many seeds a hashed job, collective or traffic pattern is run, "
                          "for its median and range."),
    .fallback = "5",
    .least = 1,
    .most = 99,
});

}  // namespace weft::setting

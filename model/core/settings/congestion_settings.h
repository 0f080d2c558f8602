#pragma once

#include "model/core/quantity.h"
#include "model/core/settings/settings.h"

namespace weft {

enum class Congestion { Dcqcn, Pfc, Uec };
constexpr auto enumNames(Congestion /*unused*/) {
  return std::array{"dcqcn", "pfc", "uec"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<Congestion> congestion({
    .key = "congestion",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "Congestion control"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "With dcqcn, switches mark packets and senders slow down, with PFC as the last resort. "
        "With pfc, only pauses hold senders back; on InfiniBand that means credits alone. With "
        "uec, Ultra Ethernet trims packets and never pauses."),
    .fallback = "dcqcn",
});

inline const Setting<Bytes> ecnKmin({
    .key = "ecn-kmin-kb",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "ECN Kmin"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The queue at which marking begins. The three ECN defaults are those of Cumulus Linux."),
    .fallback = "150",
    .least = 1,
    .most = 100000,
    .unit = "kB",
    .unitInSi = 1e3,
});

inline const Setting<Bytes> ecnKmax({
    .key = "ecn-kmax-kb",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "ECN Kmax"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "The queue above which every packet is marked. A value below Kmin acts as Kmin."),
    .fallback = "1500",
    .least = 1,
    .most = 1e6,
    .unit = "kB",
    .unitInSi = 1e3,
});

inline const Setting<double> ecnPmax({
    .key = "ecn-pmax",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "ECN Pmax"),
    .help = QT_TRANSLATE_NOOP("Weft", "The share of packets that is marked just below Kmax."),
    .fallback = "100",
    .least = 0.1,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<Bytes> xoff({
    .key = "xoff-kb",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "PFC Xoff"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "What one input may hold before it pauses its sender. By default it "
                              "is the dynamic threshold when every input is full."),
    .least = 10,
    .most = 1e6,
    .unit = "kB",
    .unitInSi = 1e3,
});

inline const Setting<Bytes> headroom({
    .key = "headroom-kb",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "PFC headroom"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "What each port keeps for the bytes that arrive after a pause. By "
                              "default each port gets what its speed and cable need."),
    .least = 1,
    .most = 1e6,
    .unit = "kB",
    .unitInSi = 1e3,
});

inline const Setting<Bytes> switchBuffer({
    .key = "buffer-mb",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "Switch buffer"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "The packet memory of every switch. By default it is the catalog's, or "
                          "else estimated as 3.125 MB for each Tb/s, and at least 12 MB."),
    .least = 0.1,
    .most = 100000,
    .unit = "MB",
    .unitInSi = 1e6,
});

inline const Setting<int> trainingPriority({
    .key = "training-priority",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "Training priority"),
    .help = QT_TRANSLATE_NOOP("Weft", "The lossless class of training traffic."),
    .fallback = "3",
    .least = 1,
    .most = 5,
});

inline const Setting<bool> notificationClass({
    .key = "cnp-class",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "Class for notifications"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "With yes, congestion notifications overtake data in priority 6. "
                              "With no, they wait in its queues."),
    .fallback = "yes",
});

inline const Setting<int> incastSenders({
    .key = "incast-senders",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "Incast senders"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The incast that is plotted, and the largest that the tuner prepares "
                              "for beside the job's own."),
    .fallback = "16",
    .least = 2,
    .most = 4096,
});

inline const Setting<double> loss({
    .key = "loss",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "Packet loss"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "A packet's chance of being dropped on its way, as in 0.001."),
    .fallback = "0",
    .least = 0,
    .most = 0.5,
});

inline const Setting<double> badLinkLoss({
    .key = "bad-link-loss",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "Loss on one link"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "A packet's chance of being dropped on one bad link: that of the first NIC."),
    .fallback = "0",
    .least = 0,
    .most = 0.5,
});

inline const Setting<bool> selectiveRepeat({
    .key = "selective-repeat",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "Selective repeat"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "With yes, only a lost packet is sent again. With no, all since are "
                              "too (go-back-N). By default only Ultra Ethernet has it."),
});

inline const Setting<Seconds> retransmitTimeout({
    .key = "retransmit-timeout-ms",
    .topic = SettingTopic::Congestion,
    .label = QT_TRANSLATE_NOOP("Weft", "Retransmit timeout"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "How long go-back-N waits when its repair is lost too. The default assumes a NIC with "
        "adaptive retransmission; without that, NCCL waits 4,300 ms."),
    .fallback = "1",
    .least = 0,
    .most = 100000,
    .unit = "ms",
    .unitInSi = 1e-3,
});

}  // namespace weft::setting

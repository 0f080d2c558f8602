#pragma once

#include "model/core/settings/fabric_settings.h"

/// Storage, the front end and what manages the cluster.
namespace weft::setting {

inline const Setting<FrontendFabric> frontendFabric({
    .key = "frontend-fabric",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Front-end switches"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "With shared, the front end's links go to the switches of a compute "
                              "network of one Ethernet plane."),
    .fallback = "own",
    .resizes = true,
});

inline const Setting<QString> storageSwitch({
    .key = "storage-switch",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Storage switch"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The catalog switch of a separate storage network. By default it is "
                              "the vendor's that makes it cheapest."),
    .resizes = true,
    .lookup = Lookup::Switch,
});

inline const Setting<QString> frontendSwitch({
    .key = "frontend-switch",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Front-end switch"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The catalog switch of the front end. By default it is the vendor's "
                              "that makes it cheapest."),
    .resizes = true,
    .lookup = Lookup::Switch,
});

inline const Setting<int> gpusPerStorageNode({
    .key = "gpus-per-storage-node",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "GPUs per storage node"),
    .help = QT_TRANSLATE_NOOP("Weft", "How many GPUs one storage node serves; an assumption."),
    .fallback = "128",
    .least = 1,
    .most = 65536,
    .resizes = true,
});

inline const Setting<int> storageServersPerLeaf({
    .key = "storage-servers-per-leaf",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Servers per storage pair"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Gives each unit of this many servers a pair of storage leaves. "
                              "Storage nodes and fabric managers then have pairs of their own."),
    .least = 1,
    .most = limit::portsPerDevice,
    .resizes = true,
});

inline const Setting<int> storageNodes({
    .key = "storage-nodes",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Storage nodes"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "By default they follow the GPUs, and there are at least two."),
    .least = 1,
    .most = 65536,
    .resizes = true,
});

inline const Setting<double> storageOversubscription({
    .key = "storage-oversubscription",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Storage ratio"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The most oversubscription of the storage leaves that serve GPU "
                              "servers. Storage nodes get 1:1."),
    .fallback = "4",
    .least = 1,
    .most = 64,
    .resizes = true,
    .kind = ValueKind::Ratio,
});

inline const Setting<double> frontendOversubscription({
    .key = "frontend-oversubscription",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Front-end ratio"),
    .help = QT_TRANSLATE_NOOP("Weft", "The most oversubscription of the front end's leaves."),
    .fallback = "4",
    .least = 1,
    .most = 64,
    .resizes = true,
    .kind = ValueKind::Ratio,
});

inline const Setting<BitRate> outsideRate({
    .key = "outside-gbps",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Outside, per GPU"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Front-end ports to keep free for the customer's network, as bandwidth for each GPU."),
    .fallback = "0",
    .least = 0,
    .most = 400,
    .unit = "Gb/s",
    .unitInSi = 1e9,
    .resizes = true,
});

inline const Setting<int> borderLeaves({
    .key = "border-leaves",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Border leaves"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Front-end leaves that face the customer's network, in pairs. By "
                              "default a small front end does that on the leaves that it has."),
    .least = 2,
    .most = 64,
    .resizes = true,
});

inline const Setting<int> managementNodes({
    .key = "management-nodes",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Management nodes"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "Servers for provisioning, scheduling and logins, on the front end. By "
                          "default a design with a front end has two, and above 256 GPUs four."),
    .least = 0,
    .most = 1024,
    .resizes = true,
});

inline const Setting<int> fabricManagers({
    .key = "fabric-managers",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Fabric managers"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Appliances that manage each InfiniBand network. By default a design "
                              "with a front end has two for each."),
    .least = 0,
    .most = 16,
    .resizes = true,
});

inline const Setting<OutOfBandUplinks> outOfBandUplinks({
    .key = "oob-uplinks",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Out-of-band uplinks"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "With frontend, a small site has the fewest out-of-band switches, and "
                          "they are joined by the front end instead of a pair of their own."),
    .fallback = "own",
    .resizes = true,
});

}  // namespace weft::setting

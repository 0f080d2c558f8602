#pragma once

#include "model/core/limits.h"
#include "model/core/network.h"
#include "model/core/quantity.h"
#include "model/core/settings/settings.h"

namespace weft {

enum class Wiring { Rail, TopOfRack, LeafPair, RailOnly };
constexpr auto enumNames(Wiring /*unused*/) {
  return std::array{"rail", "tor", "tor-pair", "rail-only"};
}

enum class StorageFabric { Own, Shared, Frontend };
constexpr auto enumNames(StorageFabric /*unused*/) {
  return std::array{"own", "shared", "frontend"};
}

enum class FrontendFabric { Own, Shared };
constexpr auto enumNames(FrontendFabric /*unused*/) {
  return std::array{"own", "shared"};
}

enum class OutOfBandUplinks { Own, Frontend };
constexpr auto enumNames(OutOfBandUplinks /*unused*/) {
  return std::array{"own", "frontend"};
}

enum class MediaPolicy { Cheapest, Optics };
constexpr auto enumNames(MediaPolicy /*unused*/) {
  return std::array{"auto", "optics"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<QString> blueprint({
    .key = "blueprint",
    .topic = SettingTopic::Cluster,
    .label = QT_TRANSLATE_NOOP("Weft", "Blueprint"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "A vendor's design, which sets the system, switches, optics, side networks and load "
        "balancing together. What you set yourself departs from it, and a finding lists that."),
    .resizes = true,
    .lookup = Lookup::Blueprint,
});

inline const Setting<int> gpus({
    .key = "gpus",
    .topic = SettingTopic::Cluster,
    .label = QT_TRANSLATE_NOOP("Weft", "GPUs"),
    .help = QT_TRANSLATE_NOOP("Weft", "The size of the cluster, rounded up to whole servers."),
    .fallback = "1024",
    .least = 1,
    .most = limit::gpus,
    .resizes = true,
});

inline const Setting<int> servers({
    .key = "servers",
    .topic = SettingTopic::Cluster,
    .label = QT_TRANSLATE_NOOP("Weft", "Servers"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The size of the cluster in servers, in place of a GPU count. A "
                              "rack-scale system counts as one."),
    .least = 1,
    .most = limit::gpus,
    .resizes = true,
});

inline const Setting<QString> gpu({
    .key = "gpu",
    .topic = SettingTopic::Cluster,
    .label = QT_TRANSLATE_NOOP("Weft", "GPU"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The accelerator. One that is sold by the rack brings its racks, and "
                              "a named server gives way to its maker's model with this GPU."),
    .fallback = "H100",
    .resizes = true,
    .lookup = Lookup::Gpu,
});

inline const Setting<QString> server({
    .key = "server",
    .topic = SettingTopic::Cluster,
    .label = QT_TRANSLATE_NOOP("Weft", "Server"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "A server from the catalog. Without one, a generic server is made "
                              "from the settings around this."),
    .resizes = true,
    .lookup = Lookup::Server,
});

inline const Setting<int> gpusPerServer({
    .key = "gpus-per-server",
    .topic = SettingTopic::Cluster,
    .label = QT_TRANSLATE_NOOP("Weft", "GPUs per server"),
    .help = QT_TRANSLATE_NOOP("Weft", "GPUs in a generic server."),
    .fallback = "8",
    .least = 1,
    .most = 128,
    .resizes = true,
});

inline const Setting<int> nicsPerServer({
    .key = "nics-per-server",
    .topic = SettingTopic::Cluster,
    .label = QT_TRANSLATE_NOOP("Weft", "NICs per server"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Compute NICs in a generic server. By default each GPU has one."),
    .least = 1,
    .most = 128,
    .resizes = true,
});

inline const Setting<QString> nic({
    .key = "nic",
    .topic = SettingTopic::Cluster,
    .label = QT_TRANSLATE_NOOP("Weft", "NIC"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The compute NIC from the catalog, in place of the server's own."),
    .resizes = true,
    .lookup = Lookup::Nic,
});

inline const Setting<BitRate> nicRate({
    .key = "nic-gbps",
    .topic = SettingTopic::Cluster,
    .label = QT_TRANSLATE_NOOP("Weft", "NIC speed"),
    .help = QT_TRANSLATE_NOOP("Weft", "The speed of each compute NIC in a generic server."),
    .fallback = "400",
    .least = 10,
    .most = 1600,
    .unit = "Gb/s",
    .unitInSi = 1e9,
    .resizes = true,
});

inline const Setting<Transport> transport({
    .key = "transport",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Transport"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "RDMA over Ethernet, or InfiniBand. A switch from the catalog brings its own."),
    .fallback = "roce",
    .resizes = true,
});

inline const Setting<QString> vendor({
    .key = "vendor",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Vendor"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Whose switches to choose where none is named, such as Arista, or \"generic\". Where the "
        "vendor has no match, a generic switch stands in and a finding says so."),
    .resizes = true,
});

inline const Setting<QString> switchModel({
    .key = "switch",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Switch"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "The catalog switch for the leaves, and for spines and cores unless they have their own."),
    .resizes = true,
    .lookup = Lookup::Switch,
});

inline const Setting<int> switchPorts({
    .key = "switch-ports",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Switch ports"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Makes a generic switch with this many ports at the speed of a server link."),
    .least = 4,
    .most = limit::portsPerDevice,
    .resizes = true,
});

inline const Setting<QString> spineSwitch({
    .key = "spine-switch",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Spine switch"),
    .help = QT_TRANSLATE_NOOP("Weft", "Another catalog switch or a chassis for the spines."),
    .resizes = true,
    .lookup = Lookup::Switch,
});

inline const Setting<int> spinePorts({
    .key = "spine-ports",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Spine ports"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Makes a generic spine with this many ports at the speed of an uplink."),
    .least = 4,
    .most = limit::portsPerDevice,
    .resizes = true,
});

inline const Setting<QString> coreSwitch({
    .key = "core-switch",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Core switch"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Another catalog switch or a chassis for the cores. By default they are like the spines."),
    .resizes = true,
    .lookup = Lookup::Switch,
});

inline const Setting<Wiring> wiring({
    .key = "wiring",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Wiring"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "With rail, the same NIC of every server in a block meets on one "
                          "leaf. With tor, all of a server's NICs go to one leaf. With tor-pair, "
                          "each rack has two leaves. With rail-only, the rails are not joined."),
    .fallback = "rail",
    .resizes = true,
});

inline const Setting<int> planes({
    .key = "planes",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Planes"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Splits each NIC over this many separate fabrics: 1, 2, 4 or 8. By "
                              "default there are as few as let the NIC run at its full speed."),
    .least = 1,
    .most = 8,
    .resizes = true,
});

inline const Setting<double> oversubscription({
    .key = "oversubscription",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Oversubscription"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "A leaf's bandwidth to its servers over its bandwidth to the spines."),
    .fallback = "1",
    .least = 0.25,
    .most = 64,
    .resizes = true,
    .kind = ValueKind::Ratio,
});

inline const Setting<double> coreOversubscription({
    .key = "core-oversubscription",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Core oversubscription"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "In three tiers, a spine's bandwidth to its leaves over its bandwidth to the cores."),
    .fallback = "1",
    .least = 0.25,
    .most = 64,
    .resizes = true,
    .kind = ValueKind::Ratio,
});

inline const Setting<BitRate> uplinkRate({
    .key = "uplink-gbps",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Uplink speed"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "The speed of links between switches. By default it is that of a server link."),
    .least = 10,
    .most = 1600,
    .unit = "Gb/s",
    .unitInSi = 1e9,
    .resizes = true,
});

inline const Setting<int> serversPerLeaf({
    .key = "servers-per-leaf",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Servers per leaf"),
    .help = QT_TRANSLATE_NOOP("Weft", "Pins how many servers a leaf serves."),
    .least = 1,
    .most = limit::portsPerDevice,
    .resizes = true,
});

inline const Setting<int> spines({
    .key = "spines",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Spines"),
    .help = QT_TRANSLATE_NOOP("Weft", "Pins the number of spines in a two-tier fabric."),
    .least = 1,
    .most = limit::portsPerDevice,
    .resizes = true,
});

inline const Setting<int> spineMultiple({
    .key = "spine-multiple",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Spines in sets of"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "In two tiers, each plane gets a multiple of this many spines."),
    .fallback = "1",
    .least = 1,
    .most = 64,
    .resizes = true,
});

inline const Setting<int> railsPerLeaf({
    .key = "rails-per-leaf",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Rails per leaf"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "By default, whole rails share a leaf where they fit. 1 gives each "
                              "rail its own leaf, as some vendors ask."),
    .least = 1,
    .most = 128,
    .resizes = true,
});

inline const Setting<int> tiers({
    .key = "tiers",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Tiers"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "Pins the tiers of switches. With 2 and too many leaves, no leaf reaches every spine."),
    .least = 2,
    .most = 3,
    .resizes = true,
});

inline const Setting<int> serversPerZone({
    .key = "servers-per-zone",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Servers per zone"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "The most servers that share spines. A larger design gets three tiers."),
    .least = 1,
    .most = limit::gpus,
    .resizes = true,
});

inline const Setting<bool> spinesByRail({
    .key = "spines-by-rail",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Spines by rail"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "In three tiers, gives each rail of a zone its own spines, so that "
                              "rails meet only in the cores."),
    .fallback = "no",
    .resizes = true,
});

inline const Setting<MediaPolicy> media({
    .key = "media",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Media"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "With auto, each link gets the cheapest medium that reaches. With "
                              "optics, every link gets transceivers and fibre."),
    .fallback = "auto",
});

inline const Setting<bool> brandedMedia({
    .key = "branded-media",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Branded optics"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Orders the switch vendor's own modules and cables where the catalog "
                              "has them. Otherwise they are generic or from a third party."),
    .fallback = "yes",
});

inline const Setting<std::vector<Network>> networks({
    .key = "networks",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Networks"),
    .help = QT_TRANSLATE_NOOP("Weft", "The networks to size. The compute network is always there."),
    .fallback = "compute,oob",
    .resizes = true,
});

inline const Setting<StorageFabric> storageFabric({
    .key = "storage-fabric",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Storage switches"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "With own, storage has its own switches and NICs. With shared, it "
                              "uses the compute network's, in a priority class of its own. With "
                              "frontend, storage and in-band are one Ethernet network, as they "
                              "always are for a server that has no storage ports."),
    .fallback = "own",
    .resizes = true,
});

inline const Setting<int> storageClass({
    .key = "storage-class",
    .topic = SettingTopic::Fabric,
    .label = QT_TRANSLATE_NOOP("Weft", "Storage class"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The lossless priority of storage on the compute network. With that "
                              "of training, they share a queue."),
    .fallback = "4",
    .least = 1,
    .most = 5,
});

}  // namespace weft::setting

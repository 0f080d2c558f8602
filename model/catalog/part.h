#pragma once

#include <map>
#include <optional>
#include <vector>

#include <QString>

#include "model/catalog/ordering_code.h"
#include "model/core/enum_names.h"
#include "model/core/money.h"
#include "model/core/network.h"
#include "model/core/quantity.h"

namespace weft {

enum class PartKind {
  Server,
  Switch,
  Nic,
  Transceiver,
  Cable,
  Gpu,
  Storage,
  ConsoleServer,
  Trunk,
  PatchPanel,
  Pdu,
  TimeServer,
  Tap,
  PacketBroker,
  Licence,
  Support,
  Telemetry,
  Service,
  Firewall,
  LoadBalancer,
  FabricManager,
  ManagementNode,
  ScaleUpSwitch,  ///< such as an NVLink tray
  LineCard,
  Cabinet,
  PowerShelf,
  Cdu,  ///< a coolant distribution unit
  PowerCord,
  Spare,  ///< only in a bill of materials: a copy of the part that it stands in for
};
constexpr auto enumNames(PartKind /*unused*/) {
  return std::array{"server",
                    "switch",
                    "nic",
                    "transceiver",
                    "cable",
                    "gpu",
                    "storage",
                    "console-server",
                    "trunk",
                    "patch-panel",
                    "pdu",
                    "time-server",
                    "tap",
                    "packet-broker",
                    "licence",
                    "support",
                    "telemetry",
                    "service",
                    "firewall",
                    "load-balancer",
                    "fabric-manager",
                    "management-node",
                    "scale-up-switch",
                    "line-card",
                    "cabinet",
                    "power-shelf",
                    "cdu",
                    "power-cord",
                    "spare"};
}

/// A GPU server has ports of its own for storage and the front end. Switches use `Data` for all,
/// but for the `Fabric` ports of a scheduled fabric, which carry cells and join only each other.
enum class PortUse { Data, Management, Storage, Frontend, Console, Fabric };
constexpr auto enumNames(PortUse /*unused*/) {
  return std::array{"data", "management", "storage", "frontend", "console", "fabric"};
}

enum class Medium { Dac, TwistedPair, Multimode, SingleMode, Acc, Aec, Aoc };
constexpr auto enumNames(Medium /*unused*/) {
  return std::array{"dac", "twisted-pair", "mmf", "smf", "acc", "aec", "aoc"};
}
constexpr bool isFibre(Medium medium) {
  return medium == Medium::Multimode || medium == Medium::SingleMode;
}

/// What a licence, a support contract or a telemetry platform is counted by.
enum class Basis { Switch, ManagementSwitch, Adapter, Gpu };
constexpr auto enumNames(Basis /*unused*/) {
  return std::array{"switch", "management-switch", "adapter", "gpu"};
}

/// A catalog figure with where it came from.
template <class T>
struct Sourced {
  std::optional<T> value;  ///< empty when unknown
  QString source;          ///< the document, or the basis of an estimate
  bool isEstimate = true;

  bool operator==(const Sourced&) const = default;
};

/// A row of alike cages. One cage takes one module or cable end, and may carry several links.
struct PortBank {
  PortUse use = PortUse::Data;
  int cages = 0;
  QString cageType;
  BitRate cageRate;
  BitRate portRate;  ///< of the fastest single link; below `cageRate` in a twin-port cage
  int mostPortsPerCage = 1;
  QString adapter;  ///< for storage and front-end ports: the two-port NIC that brings them
  /// Of a switch with co-packaged optics: the part that stands for the optics behind each cage.
  QString builtInOptics;

  [[nodiscard]] bool supports(BitRate rate) const;
  [[nodiscard]] int portsPerCage(BitRate rate) const;
  [[nodiscard]] int ports(BitRate rate) const {
    return supports(rate) ? cages * portsPerCage(rate) : 0;
  }
  bool operator==(const PortBank&) const = default;
};

/// It sets the shares of their peaks that kernels and scale-up links reach.
enum class GpuFamily { Ampere, Hopper, Blackwell, Instinct, Other };
constexpr auto enumNames(GpuFamily /*unused*/) {
  return std::array{"ampere", "hopper", "blackwell", "instinct", "other"};
}

/// How the GPUs of a scale-up domain are joined: through switches, or by a link to each peer.
enum class ScaleUp { Switched, Mesh };
constexpr auto enumNames(ScaleUp /*unused*/) {
  return std::array{"switched", "mesh"};
}

/// A GPU's "80 GB" are binary: nvidia-smi shows 81,920 MiB for an A100, and 81,559 for an H100.
inline constexpr Bytes binaryGigabyte(1024.0 * 1024 * 1024);

struct GpuSpec {
  FlopRate bf16Peak;
  FlopRate fp8Peak;  ///< zero where the GPU has no FP8
  FlopRate fp4Peak;  ///< zero where it has no FP4
  Bytes memory;      ///< all that the driver shows
  ByteRate memoryRate;
  ByteRate scaleUpRate;  ///< NVLink or XGMI, one way
  GpuFamily family = GpuFamily::Other;
  ScaleUp scaleUp = ScaleUp::Switched;
  int pcieGeneration = 5;
  int rackScaleGpus = 0;  ///< in one scale-up domain, where it spans servers; otherwise zero
  /// The rate of the exponentials in attention's softmax, over that of its family's first GPUs.
  double attentionSpeedup = 1;

  bool operator==(const GpuSpec&) const = default;
};

/// The GPUs of one scale-up domain: as many as were asked for, but no more than the GPU's racks
/// join, and never less than a server.
int scaleUpDomainGpus(const GpuSpec& gpu, int serverGpus, std::optional<int> asked);

/// What comes with each of a part, as line cards with a chassis.
struct Component {
  QString part;  ///< its id
  int count = 0;

  bool operator==(const Component&) const = default;
};

/// A system that is sold by the rack, and whose hosts are trays.
struct RackSystem {
  QString model;  ///< such as "GB300 NVL72"
  int hosts = 0;
  int rackUnits = 0;
  /// What a rack holds besides its hosts. It is in their price, but not in their power or weight.
  std::vector<Component> contents;
  QString managementSwitch;  ///< a part id; sizing makes them devices, since they have links
  int managementSwitches = 0;

  bool operator==(const RackSystem&) const = default;
};

struct NicSpec {
  QString cageType;
  int cages = 1;
  BitRate cageRate;
  BitRate ethernetRate;    ///< of its fastest single link; zero if it runs no Ethernet
  BitRate infinibandRate;  ///< likewise
  bool isDpu = false;      ///< and so has a management port

  [[nodiscard]] BitRate topRate(Transport transport) const {
    return transport == Transport::Roce ? ethernetRate : infinibandRate;
  }
  bool operator==(const NicSpec&) const = default;
};

struct ServerSpec {
  QString gpu;  ///< a part id, like `nic`
  int gpus = 0;
  QString nic;
  int nics = 0;              ///< they share the first data bank evenly
  bool nicsBuiltIn = false;  ///< and so in the server's price
  int rails = 0;             ///< where trays of a rack repeat the same rails; zero for one a NIC
  std::optional<RackSystem> rack;  ///< set on the tray of a rack-scale system

  bool operator==(const ServerSpec&) const = default;
};

/// A transceiver, a cable with its ends, or a fibre.
struct MediaSpec {
  Medium medium = Medium::Dac;
  QString cageType;  ///< empty for a generic part, which is ordered for whatever cage it meets
  int ports = 1;
  BitRate portRate;  ///< zero for fibre, which carries any speed
  Metres reach;
  Money pricePerMetre;      ///< on top of the part's price
  bool isSplitter = false;  ///< one wide end, and a narrow end for each port
  QString farCageType;      ///< of a cable's other ends; empty if they are like the first
  QString optic;            ///< of a transceiver: "SR", "DR", "FR", "LR" or "ZR"
  QString connector;        ///< of a transceiver or fibre, such as "MPO-12 APC"
  BitRate laneRate;         ///< on the fibre; zero for a generic part, ordered to match its peer
  int sockets = 1;          ///< the fibre connectors among which a transceiver's ports are shared
  std::map<double, Money> priceByMetres;  ///< from a price list; it replaces the other prices
  bool isLinear = false;                  ///< has no retimer, so it is only bought when asked for
  bool isBuiltIn = false;                 ///< co-packaged: part of its switch, and never bought

  bool operator==(const MediaSpec&) const = default;
};

/// A firewall or a load balancer, which every request to a served model passes.
struct GatewaySpec {
  BitRate throughput;  ///< both directions together
  int sessions = 0;    ///< open at once
  Seconds latency;     ///< one way

  bool operator==(const GatewaySpec&) const = default;
};

struct Part {
  QString id;
  PartKind kind = PartKind::Switch;
  QString vendor;  ///< empty for a generic part
  QString model;
  Sourced<Money> price;
  /// A server's maximum with its NICs; a switch's typical draw without optics; both ends of a
  /// cable.
  Sourced<Watts> power;
  QString specSource;
  int rackUnits = 0;
  Kilograms weight;
  std::optional<Transport> transport;  ///< empty where the part runs both
  std::vector<PortBank> banks;
  std::optional<Bytes> packetBuffer;  ///< of a switch, where a source gives it
  std::optional<GpuSpec> gpu;
  std::optional<ServerSpec> server;
  std::optional<MediaSpec> media;
  std::optional<GatewaySpec> gateway;
  /// A PDU's amperes, a trunk's or panel's fibres, the links of a tap, the ports of a broker, the
  /// kilowatts of a CDU.
  int capacity = 0;
  std::optional<Basis> basis;
  bool needsLiquid = false;
  bool isWholeRack = false;  ///< comes in its own rack, with its own power shelves
  std::optional<int> leadWeeks;
  QStringList soldIn;  ///< ISO country codes; empty for everywhere
  QStringList notSoldIn;
  std::optional<NicSpec> nic;         ///< empty where its limits are not known
  std::vector<OrderingCode> codes;    ///< empty for a stand-in
  QString codeSource;                 ///< the document that the codes are from
  std::vector<Component> components;  ///< billed with each; their power is in this part's
  int powerInlets = 0;                ///< the cords that it takes; none on a busbar
  int outlets = 0;                    ///< of a PDU; zero if not known
  /// The load balancing that a switch is sold with, as the setting `balancing` names it.
  QString balancing;

  /// For no country in particular, every part is sold.
  [[nodiscard]] bool isSoldIn(const QString& country) const;

  [[nodiscard]] QString name() const { return vendor.isEmpty() ? model : vendor + ' ' + model; }
  /// The first bank of data ports. Every server and switch has one.
  [[nodiscard]] const PortBank& mainBank() const { return banks.front(); }
  [[nodiscard]] int ports(PortUse use, BitRate rate) const;
  /// The shortest length of at least `run` that has a code; `run` itself if no code names a length.
  [[nodiscard]] std::optional<Metres> soldLength(Metres run) const;
  /// Null if the part is not sold in that form.
  [[nodiscard]] const OrderingCode* codeFor(Metres length, Airflow airflow, Supply supply) const;
  /// As in "64 × 800G".
  [[nodiscard]] QString portSummary() const;
  bool operator==(const Part&) const = default;
};

}  // namespace weft

#pragma once

#include "model/core/settings/traffic_settings.h"

/// The constants of the collectives. "Fitted" means to the runs in tests/reference/collectives.csv.
namespace weft::ccl {

struct ProtocolTraits {
  double payload;  ///< the share of what is sent that is data (NCCL device.h)
  // NCCL's tuning model (tuning.cc):
  Seconds launch;
  Seconds ringLocalHop;
  Seconds ringNetworkHop;
  Seconds treeLocalHop;
  Seconds treeNetworkHop;
  // Fitted:
  Seconds ringStep;      ///< the least that a step takes, if any hop of the ring is on the network
  double ringSharpness;  ///< see Delay::sharpness
};

inline constexpr ProtocolTraits llTraits{
    .payload = 0.5,
    .launch = microseconds(6.6),
    .ringLocalHop = microseconds(0.6),
    .ringNetworkHop = microseconds(2.7),
    .treeLocalHop = microseconds(0.6),
    .treeNetworkHop = microseconds(5),
    .ringStep = microseconds(3.4),
    .ringSharpness = 1,
};
inline constexpr ProtocolTraits ll128Traits{
    .payload = 120.0 / 128,
    .launch = microseconds(14),
    .ringLocalHop = microseconds(1.9),
    .ringNetworkHop = microseconds(4),
    .treeLocalHop = microseconds(1.25),
    .treeNetworkHop = microseconds(8.5),
    .ringStep = microseconds(8.8),
    .ringSharpness = 3,
};
inline constexpr ProtocolTraits simpleTraits{
    .payload = 1,
    .launch = microseconds(8.4),
    .ringLocalHop = microseconds(3.4),
    .ringNetworkHop = microseconds(14),
    .treeLocalHop = microseconds(4),
    .treeNetworkHop = microseconds(14),
    .ringStep = microseconds(27),
    .ringSharpness = 2,
};

constexpr ProtocolTraits traitsOf(Protocol protocol) {
  if (protocol == Protocol::Ll) return llTraits;
  return protocol == Protocol::Ll128 ? ll128Traits : simpleTraits;
}

/// NCCL doubles the channels that its topology search finds, one for each NIC (connect.cc).
inline constexpr int channelsPerNic = 2;
/// In one server, and the share of that rate that is left under a tree of servers (tuning.cc).
inline constexpr Seconds nvlsLatency = microseconds(25);
inline constexpr double nvlsTreeEfficiency = 0.92;

// Fitted. An efficiency is the share of the PCIe and scale-up rates that the kernels achieve.
inline constexpr Seconds proxyStart = microseconds(10);
inline constexpr Seconds fillPerTreeLevel = microseconds(110);
inline constexpr Seconds perPeer = microseconds(4.5);
inline constexpr double treeEfficiency = 0.5;
inline constexpr double sharpEfficiency = 0.70;
inline constexpr double pointToPointEfficiency = 0.93;
/// Of NVLink, in a Simple ring that leaves the server and so runs fewer channels.
inline constexpr double relayEfficiency = 0.77;

}  // namespace weft::ccl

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
  Seconds ringStep;  ///< the least that a step takes, if any hop of the ring is on the network
  double ringSharpness;
};

constexpr ProtocolTraits traitsOf(Protocol protocol) {
  const auto us = microseconds;
  if (protocol == Protocol::Ll) return {0.5, us(6.6), us(0.6), us(2.7), us(0.6), us(5), us(3.4), 1};
  if (protocol == Protocol::Ll128)
    return {120.0 / 128, us(14), us(1.9), us(4), us(1.25), us(8.5), us(8.8), 3};
  return {1, us(8.4), us(3.4), us(14), us(4), us(14), us(27), 2};
}

/// NCCL doubles the channels that its topology search finds, one for each NIC (connect.cc).
inline constexpr int channelsPerNic = 2;
/// Both hosts and NICs, from 64-byte transfers (DeepSeek, ISCA 2025).
inline constexpr Seconds hostLatency = microseconds(2.5);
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

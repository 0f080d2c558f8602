#pragma once

#include "model/core/quantity.h"
#include "model/core/settings/traffic_settings.h"

/// The constants of the collectives: first those of NCCL and DeepEP, then the fitted ones.
namespace weft::ccl {

struct ProtocolTraits {
  double payload;  ///< the share of what is sent that is data (NCCL device.h)
  // NCCL's tuning model (tuning.cc):
  Seconds launch;
  Seconds ringLocalHop;
  Seconds ringNetworkHop;
  Seconds treeLocalHop;
  Seconds treeNetworkHop;
};

inline constexpr ProtocolTraits llTraits{
    .payload = 0.5,
    .launch = microseconds(6.6),
    .ringLocalHop = microseconds(0.6),
    .ringNetworkHop = microseconds(2.7),
    .treeLocalHop = microseconds(0.6),
    .treeNetworkHop = microseconds(5),
};
inline constexpr ProtocolTraits ll128Traits{
    .payload = 120.0 / 128,
    .launch = microseconds(14),
    .ringLocalHop = microseconds(1.9),
    .ringNetworkHop = microseconds(4),
    .treeLocalHop = microseconds(1.25),
    .treeNetworkHop = microseconds(8.5),
};
inline constexpr ProtocolTraits simpleTraits{
    .payload = 1,
    .launch = microseconds(8.4),
    .ringLocalHop = microseconds(3.4),
    .ringNetworkHop = microseconds(14),
    .treeLocalHop = microseconds(4),
    .treeNetworkHop = microseconds(14),
};

constexpr ProtocolTraits traitsOf(Protocol protocol) {
  if (protocol == Protocol::Ll) return llTraits;
  return protocol == Protocol::Ll128 ? ll128Traits : simpleTraits;
}

/// MAXCHANNELS (device.h). The topology search finds at most half, so no more NICs carry a ring.
inline constexpr int mostChannels = 64;

// NCCL's tuning model (tuning.cc):
inline constexpr Seconds nvlsLatency = microseconds(25);
inline constexpr double treeShare = 0.92;  ///< of the links' rate
inline constexpr double patShare = 0.75;
inline constexpr Seconds patLaunch = microseconds(8);
inline constexpr Seconds patPerLevel = microseconds(4);
inline constexpr Seconds patPerRank = microseconds(2.8);

/// DeepEP's 20 thread blocks work in pairs, each with a queue pair to every peer (buffer.py).
inline constexpr int deepEpChannels = 10;

/// Fitted by `weft-bench fit` to collectives.csv, racks.csv and dispatch.csv in tests/reference. An
/// efficiency is the share of the PCIe or scale-up rate that the kernels achieve.
struct Fitted {
  /// The least that a ring's step takes between servers.
  Seconds llStep;
  Seconds ll128Step;
  Seconds simpleStep;
  double ll128Sharpness = 1;  ///< see Delay::sharpness
  double simpleSharpness = 1;
  Seconds proxyStart;
  Seconds fillPerTreeLevel;
  Seconds perPeer;
  double pointToPointEfficiency = 1;
  double sharpEfficiency = 1;     ///< where the switches reduce; copying costs nothing
  double nvlsTreeEfficiency = 1;  ///< what is left of NVLS under a tree of servers
  /// What one channel's thread block moves in a Simple all-gather or reduce-scatter between
  /// servers.
  ByteRate hopperChannelRate;
  /// An all-reduce in a rack-scale domain, over the same in a server of eight.
  double rackRingGain = 1;
  double rackNvlsGain = 1;

  Seconds deepEpStart;
  double gpuRdmaEfficiency = 1;  ///< of tokens that the GPU posts to the NIC itself
  ByteRate forwardRate;          ///< at which DeepEP's kernels between domains deliver to a GPU

  [[nodiscard]] Seconds ringStep(Protocol protocol) const;
  [[nodiscard]] double ringSharpness(Protocol protocol) const;
};

const Fitted& shipped();

}  // namespace weft::ccl

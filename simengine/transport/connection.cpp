#include "simengine/transport/connection.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace weft {
namespace {

/// The topology search finds one channel for each NIC, and all are doubled (connect.cc).
constexpr int usualChannelsPerNic = 2;
/// Fewer than this are doubled again, where each carries more than fastChannel (connect.cc).
constexpr int enoughChannels = 16;
constexpr ByteRate fastChannel(45e9);

/// NCCL_P2P_PER_CHANNEL_NET_BW (paths.cc).
constexpr ByteRate sendRatePerChannel(14e9);
/// Eight chunks of 128 KiB, where a ring has eight of 512 KiB (init.cc, transport/net.cc).
constexpr double sendShareOfBuffer = 0.25;

// The other protocols have 512 and 4,800 KiB beside Simple's 4,096 (init.cc, device.h).
constexpr double llShareOfBuffer = 512.0 / 4096;
constexpr double ll128ShareOfBuffer = 4800.0 / 4096;

}  // namespace

int collectiveChannels(const LibraryOptions& library, int nics, BitRate nicRate) {
  if (library.channels) return nics * *library.channels;
  const int channels = nics * usualChannelsPerNic;
  return channels < enoughChannels && toByteRate(nicRate) > fastChannel ? 2 * channels : channels;
}

int sendRecvChannels(const LibraryOptions& library, BitRate nicRate) {
  const auto needed = static_cast<unsigned>(std::ceil(toByteRate(nicRate) / sendRatePerChannel));
  return library.channels.value_or(static_cast<int>(std::bit_ceil(needed)));
}

Bytes bytesInFlight(const LibraryOptions& library, ChannelUse use, Protocol protocol) {
  if (protocol == Protocol::Ll) return library.buffer * llShareOfBuffer;
  if (protocol == Protocol::Ll128) return library.buffer * ll128ShareOfBuffer;
  return use == ChannelUse::SendRecv ? library.buffer * sendShareOfBuffer : library.buffer;
}

Seconds roundTripOf(const Route& route) {
  return hostLatency + route.latency * 2;
}

ByteRate channelRate(const LibraryOptions& library, ChannelUse use, Protocol protocol,
                     const Route& route) {
  return bytesInFlight(library, use, protocol) / roundTripOf(route);
}

}  // namespace weft

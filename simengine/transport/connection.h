#pragma once

#include "model/core/quantity.h"
#include "model/core/settings/traffic_settings.h"
#include "simengine/network/cluster.h"
#include "simengine/network/router.h"

namespace weft {

/// What the collective library opens between two GPUs, under every kind of traffic.
///
/// The data is divided among channels. Each channel is a connection of its own: Router::connect()
/// with its own label, which spreads it over its queue pairs. A sender fills the slots of the
/// receiver's buffer, and may use a slot again only when word has come back that it is free. So a
/// channel moves at most its bytes in flight in one round trip, however many queue pairs it has.
/// The figures are NCCL's: init.cc, graph/{search,connect,paths}.cc and transport/net.cc.

enum class ChannelUse { Collective, SendRecv };

/// Of a ring or a tree between servers that each give it this many NICs.
int collectiveChannels(const LibraryOptions& library, int nics, BitRate nicRate);

/// From one GPU to one peer in another server.
int sendRecvChannels(const LibraryOptions& library, BitRate nicRate);

/// Of one channel, as sent: the protocol's flags count.
Bytes bytesInFlight(const LibraryOptions& library, ChannelUse use, Protocol protocol);

/// With empty queues.
Seconds roundTripOf(const Route& route);

/// The most that one channel sends over this route.
ByteRate channelRate(const LibraryOptions& library, ChannelUse use, Protocol protocol,
                     const Route& route);

}  // namespace weft

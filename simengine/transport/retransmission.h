#pragma once

#include "model/core/quantity.h"

namespace weft {

/// How a connection repairs the loss of a packet.
struct Retransmission {
  bool isSelective = false;
  double packetsInFlight = 1;  ///< at line rate, over a round trip
  Seconds packetTime;
  Seconds timeout;

  /// Packets sent again, for each that arrives.
  [[nodiscard]] double retransmissions(double loss) const {
    return loss * (isSelective ? 1 : packetsInFlight) / (1 - loss);
  }
  /// For each packet that arrives. Go-back-N reports a gap once, so it stalls if that report or the
  /// repeated packet is lost too.
  [[nodiscard]] double timeouts(double loss) const {
    return isSelective ? 0 : 2 * loss * loss / (1 - loss);
  }
  /// The share of the line rate that is new data.
  [[nodiscard]] double goodput(double loss) const {
    return 1 / (1 + retransmissions(loss) + timeouts(loss) * (timeout / packetTime));
  }
};

}  // namespace weft

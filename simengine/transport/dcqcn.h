#pragma once

#include <limits>
#include <vector>

#include "model/core/quantity.h"

/// The fluid model of DCQCN (Zhu et al., SIGCOMM 2015): alike senders share one port.
namespace weft {

struct EcnMarking {
  Bytes kmin;
  Bytes kmax;
  double pmax = 1;

  [[nodiscard]] double chanceAt(Bytes queue) const;
  bool operator==(const EcnMarking&) const = default;
};

inline constexpr Bytes endlessQueue(std::numeric_limits<double>::infinity());
/// A receiver notifies each sender at most this often.
inline constexpr Seconds notificationInterval = microseconds(50);

/// From a mark to the sender's cut. On average it waits half an interval for the next notification;
/// the paper's own fluid model takes the worst case, a whole one.
constexpr Seconds feedbackDelayFor(Seconds roundTrip) {
  return roundTrip + notificationInterval / 2;
}

struct CongestedPort {
  BitRate rate;  ///< of the port, and of each sender
  int senders = 2;
  Bytes packet{1000};
  EcnMarking marking;
  Seconds feedbackDelay = notificationInterval;
  Bytes fullAt = endlessQueue;  ///< where pauses, or drops, keep the queue from growing
};

struct DcqcnEquilibrium {
  double marking = 0;  ///< above Pmax, the queue cannot rest and swings around Kmax
  Bytes queue;
};
DcqcnEquilibrium dcqcnEquilibrium(const CongestedPort& port);

/// Averages over a stretch of time.
struct PortState {
  double throughput = 1;  ///< the share of the port's rate
  Bytes meanQueue;
  Bytes peakQueue;
  double markedShare = 0;
  double notificationsPerSecond = 0;  ///< to all senders
  double heldShare = 0;               ///< of what the senders offer, what a full queue holds back
};

struct PortSample {
  Seconds time;
  Bytes queue;
  BitRate senderRate;
  BitRate portRate;
};

struct PortHistory {
  PortState overall;
  std::vector<PortSample> samples;
};

/// All senders start at once, at line rate.
PortHistory simulateOnset(const CongestedPort& port, Seconds duration);
/// Long after the start. The equilibrium is disturbed and followed, because it is often unstable.
PortState settledState(const CongestedPort& port);

}  // namespace weft

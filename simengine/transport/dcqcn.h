#pragma once

#include <limits>
#include <vector>

#include "model/core/quantity.h"

/// The fluid model of DCQCN: Zhu et al., "Congestion Control for Large-Scale RDMA Deployments",
/// SIGCOMM 2015. N alike senders share a port of capacity C, with rates and the queue q in packets.
/// A sender has a current rate R, a target rate Rt, and α, its estimate of the congestion.
///
///     dq/dt  = N·R − C
///     dR/dt  = −R·α/2 · cuts + (Rt − R)/2 · (b + t)
///     dRt/dt = −(Rt − R) · cuts + Rai · (b·u^(F·B) + t·u^(F·T·R'))
///     dα/dt  = g/T · (1 − u^(T·R') − α)
///
/// A packet is marked with the chance p: 0 up to Kmin, rising evenly to Pmax at Kmax, and 1 beyond.
/// The sender acts on p and on its own rate R' as they were one feedback delay ago. With u = 1 − p,
/// this is how often in a second its rate is cut, and raised by its byte counter and its timer:
///
///     cuts = (1 − u^(τ·R')) / τ      b = R'·p / (u^−B − 1)      t = R'·p / (u^−(T·R') − 1)
///
/// The paper gives τ = 50 µs between notifications, the timer T = 55 µs, the byte counter
/// B = 10 MB, F = 5 steps of fast recovery and g = 1/256. Weft departs from it in three ways: the
/// additive step Rai is C/1000, the delay is feedbackDelayFor(), and q stops at `fullAt`. Euler's
/// method integrates it, in steps of 2.5 µs.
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
/// A burst on connections that have rested: they are back at line rate and α has decayed, so the
/// first cuts are gentle. Gives the averages of equal slices of the duration, in order.
std::vector<PortState> simulateBurst(const CongestedPort& port, Seconds duration, int slices);

/// Long after the start. The equilibrium is disturbed and followed, because it is often unstable.
PortState settledState(const CongestedPort& port);

}  // namespace weft

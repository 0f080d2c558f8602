#include "simengine/transport/bursts.h"

#include <algorithm>
#include <numbers>

#include "simengine/transport/port_states.h"

namespace weft {
namespace {

// A burst is followed for this long, or this many feedback delays, and is taken as settled after.
constexpr Seconds leastFollowed(0.02);
constexpr double delaysFollowed = 40;
constexpr int burstSlices = 80;

/// With pauses alone, all but one sender's offer is held.
double pausedShareOf(const PortState& state, int senders) {
  return std::min(1.0, state.heldShare / (1 - 1.0 / senders));
}

}  // namespace

DcqcnBursts::Port DcqcnBursts::Port::rounded() const {
  int power = 2;
  while (power * std::numbers::sqrt2 < senders) power *= 2;
  return {power, rate, leavesRoom};
}

DcqcnBursts::Course::Course(const CongestedPort& port)
    : slice_(std::max(leastFollowed, port.feedbackDelay * delaysFollowed) / burstSlices), sums_(1) {
  for (const PortState& state : simulateBurst(port, slice_ * burstSlices, burstSlices)) {
    sums_.push_back({sums_.back().sent + slice_ * state.throughput,
                     sums_.back().paused + slice_ * pausedShareOf(state, port.senders)});
  }
  const PortState settled = settledState(port);
  settledThroughput_ = settled.throughput;
  settledPaused_ = pausedShareOf(settled, port.senders);
  keepsPausing_ = spreadsPauses(settled);
}

BurstCost DcqcnBursts::Course::costOf(Seconds busy) const {
  const auto after = std::ranges::upper_bound(sums_, busy, {}, &Sums::sent);
  const Sums& before = *std::prev(after);
  const bool isSettled = after == sums_.end();
  const double throughput = isSettled ? settledThroughput_ : (after->sent - before.sent) / slice_;
  const double paused = isSettled ? settledPaused_ : (after->paused - before.paused) / slice_;
  const Seconds rest = (busy - before.sent) / throughput;
  const Seconds time = slice_ * static_cast<double>(after - sums_.begin() - 1) + rest;
  return {std::max(Seconds(), time - busy), (before.paused + rest * paused) / time, keepsPausing_};
}

const DcqcnBursts::Course& DcqcnBursts::courseOf(const Port& port) const {
  CongestedPort congested = config_.portWith(port.senders, port.rate);
  if (!port.leavesRoom) congested.feedbackDelay -= config_.roundTrip - config_.roundTripInRoom;
  const std::scoped_lock lock(mutex_);
  return courses_.try_emplace(port, congested).first->second;
}

}  // namespace weft

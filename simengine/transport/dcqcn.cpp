#include "simengine/transport/dcqcn.h"

#include <algorithm>
#include <cmath>

namespace weft {
namespace {

// The paper's parameters. Its additive step, 40 Mb/s at 40G, is scaled with the port.
constexpr double alphaGain = 1.0 / 256;
constexpr double increaseTimer = 55e-6;  // seconds; α has the same timer
constexpr Bytes byteCounter(10e6);
constexpr double fastRecoverySteps = 5;
constexpr double additiveShare = 1e-3;
constexpr double cutInterval = notificationInterval.value();

constexpr double fluidStep = 2.5e-6;  // seconds
constexpr double leastRateShare = 1e-5;

/// How often a sender is cut and raised, given the marking that it meets.
struct Reactions {
  double cutChance = 0;    ///< in one notification interval
  double alphaTarget = 0;  ///< the same, in one period of the α timer
  double recoveries = 0;   ///< a second
  double additions = 0;    ///< a second
};

/// Rates and the queue are in packets.
class FluidPort {
 public:
  explicit FluidPort(const CongestedPort& port)
      : port_(port),
        capacity_(toByteRate(port.rate).value() / port.packet.value()),
        counter_(byteCounter / port.packet),
        rate_(capacity_),
        target_(capacity_) {}

  /// Goes to where cuts and increases cancel out.
  DcqcnEquilibrium balance() {
    rate_ = capacity_ / port_.senders;
    double low = 1e-12;
    double high = 1;
    for (int i = 0; i < 50; ++i) {
      marking_ = std::sqrt(low * high);
      const Reactions now = reactionsTo(marking_, rate_);
      const double cuts = now.cutChance / cutInterval;
      const double gap = rate_ * now.alphaTarget * cuts / now.recoveries;
      (gap * cuts > additiveShare * capacity_ * now.additions ? high : low) = marking_;
      alpha_ = now.alphaTarget;
      target_ = std::min(capacity_, rate_ + gap);
    }
    const auto& [kmin, kmax, pmax] = port_.marking;
    const Bytes queue = kmin + (kmax - kmin) * std::min(1.0, marking_ / pmax);
    queue_ = std::min(queue, port_.fullAt) / port_.packet;
    return {marking_, queue};
  }

  void disturb() { rate_ *= 1.01; }
  void rest() { alpha_ = 0; }

  /// Only the time after `unmeasured` counts. A further run goes on where this one ends.
  PortHistory run(Seconds unmeasured, Seconds measured, int samples) {
    const auto stepsIn = [](Seconds time) {
      return static_cast<int>(std::lround(time.value() / fluidStep));
    };
    const int first = stepsIn(unmeasured);
    const int steps = std::max(1, stepsIn(measured));
    const int stride = samples > 0 ? std::max(1, steps / samples) : 0;
    const int delay = std::max(1, stepsIn(port_.feedbackDelay));
    onTheirWay_.resize(delay, {marking_, rate_});
    PortHistory history{.overall = {.throughput = 0}};
    PortState& sum = history.overall;
    for (int step = 0; step < first + steps; ++step) {
      auto& [marking, rate] = onTheirWay_[stepsTaken_++ % delay];
      const Reactions now = reactionsTo(marking, rate);
      const Bytes queue = port_.packet * queue_;
      marking = port_.marking.chanceAt(queue);
      rate = rate_;
      const auto [sent, held] = fillQueue();
      react(now);
      if (step < first) continue;
      sum.throughput += sent / steps;
      sum.meanQueue += queue / steps;
      sum.peakQueue = std::max(sum.peakQueue, queue);
      sum.markedShare += marking / steps;
      sum.notificationsPerSecond += port_.senders * now.cutChance / cutInterval / steps;
      sum.heldShare += held / steps;
      if (stride > 0 && step % stride == 0) {
        history.samples.push_back({Seconds(step * fluidStep), queue,
                                   port_.rate * (rate * (1 - held) / capacity_),
                                   port_.rate * sent});
      }
    }
    sum.throughput = std::min(1.0, sum.throughput);
    return history;
  }

 private:
  [[nodiscard]] Reactions reactionsTo(double marking, double rate) const {
    if (marking < 1e-13) {
      const double increases = rate / counter_ + 1 / increaseTimer;
      return {.recoveries = increases, .additions = increases};
    }
    const double perPacket = std::log1p(-std::min(marking, 1 - 1e-9));
    const double inCounter = std::max(counter_ * perPacket, -100.0);
    const double inTimer = std::max(increaseTimer * rate * perPacket, -100.0);
    const double byCounter = rate * marking / std::expm1(-inCounter);
    const double byTimer = rate * marking / std::expm1(-inTimer);
    return {.cutChance = -std::expm1(cutInterval * rate * perPacket),
            .alphaTarget = -std::expm1(inTimer),
            .recoveries = byCounter + byTimer,
            .additions = byCounter * std::exp(fastRecoverySteps * inCounter) +
                         byTimer * std::exp(fastRecoverySteps * inTimer)};
  }

  /// Returns the share of the port that was used, and the share of the offer that found no room.
  std::pair<double, double> fillQueue() {
    const double offered = port_.senders * rate_ * fluidStep;
    const double unbounded = queue_ + offered - capacity_ * fluidStep;
    queue_ = std::clamp(unbounded, 0.0, port_.fullAt / port_.packet);
    return {1 + std::min(0.0, unbounded) / (capacity_ * fluidStep),
            std::max(0.0, unbounded - queue_) / offered};
  }

  void react(const Reactions& now) {
    const double cuts = now.cutChance / cutInterval;
    const double gap = target_ - rate_;
    target_ = std::min(
        capacity_, target_ + fluidStep * (additiveShare * capacity_ * now.additions - gap * cuts));
    rate_ = std::clamp(rate_ + fluidStep * (gap * now.recoveries - rate_ * alpha_ * cuts) / 2,
                       leastRateShare * capacity_, capacity_);
    alpha_ += fluidStep * alphaGain / increaseTimer * (now.alphaTarget - alpha_);
  }

  const CongestedPort& port_;
  double capacity_;
  double counter_;
  double rate_;
  double target_;
  double alpha_ = 1;
  double queue_ = 0;
  double marking_ = 0;                                 ///< before time began
  std::vector<std::pair<double, double>> onTheirWay_;  ///< the marking and the rate, by step
  int stepsTaken_ = 0;
};

}  // namespace

double EcnMarking::chanceAt(Bytes queue) const {
  if (queue <= kmin) return 0;
  return queue > kmax ? 1 : pmax * ((queue - kmin) / (kmax - kmin));
}

DcqcnEquilibrium dcqcnEquilibrium(const CongestedPort& port) {
  return FluidPort(port).balance();
}

PortHistory simulateOnset(const CongestedPort& port, Seconds duration) {
  constexpr int samples = 500;
  return FluidPort(port).run({}, duration, samples);
}

std::vector<PortState> simulateBurst(const CongestedPort& port, Seconds duration, int slices) {
  FluidPort fluid(port);
  fluid.rest();
  std::vector<PortState> states(slices);
  for (PortState& state : states) state = fluid.run({}, duration / slices, 0).overall;
  return states;
}

PortState settledState(const CongestedPort& port) {
  // Swings last longer where the feedback comes from far away.
  const Seconds someSwings = std::max(Seconds(0.01), port.feedbackDelay * 20);
  FluidPort fluid(port);
  // Where pauses keep the queue from its equilibrium, the rates first climb a long way.
  const bool isReachable = fluid.balance().queue < port.fullAt;
  fluid.disturb();
  return fluid.run(someSwings * (isReachable ? 1 : 6), someSwings, 0).overall;
}

}  // namespace weft

#pragma once

#include <map>
#include <mutex>

#include "simengine/transport/transport_config.h"

namespace weft {

/// Settled states, each worked out once. It may be used from several threads at once.
class PortStates {
 public:
  explicit PortStates(TransportConfig config) : config_(std::move(config)) {}

  [[nodiscard]] const TransportConfig& config() const { return config_; }

  /// Large numbers of senders are rounded to three binary digits.
  [[nodiscard]] PortState of(int senders, BitRate rate) const {
    int unit = 1;
    while (senders / unit >= 8) unit *= 2;
    const std::pair key((senders + unit / 2) / unit * unit, rate);
    const std::scoped_lock lock(mutex_);
    const auto found = states_.find(key);
    return found != states_.end() ? found->second : states_[key] = config_.settled(key.first, rate);
  }

 private:
  TransportConfig config_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<int, BitRate>, PortState> states_;
};

/// Rarer pauses end before they have spread.
inline bool spreadsPauses(const PortState& state) {
  return state.heldShare > 0.01;
}

/// A paused link's packets that find no headroom.
inline double headroomLoss(const TransportConfig& config, int directedLink, double pausedShare) {
  return std::min(0.5, pausedShare * config.shortfallOn(linkOf(directedLink)));
}

/// The same, as the losses that need a repair each. The drops after one pause come in a row, so
/// go-back-N goes back once for them all.
inline double headroomGaps(const TransportConfig& config, int directedLink, double dropped) {
  if (config.retransmission.isSelective || dropped == 0) return dropped;
  return dropped * config.mtu.value() / config.neededHeadroom[linkOf(directedLink)];
}

}  // namespace weft

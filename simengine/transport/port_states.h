#pragma once

#include <map>
#include <mutex>

#include "simengine/transport/profile.h"

namespace weft {

/// Settled states, each worked out once. It may be used from several threads at once.
class PortStates {
 public:
  explicit PortStates(TransportProfile profile) : profile_(std::move(profile)) {}

  [[nodiscard]] const TransportProfile& profile() const { return profile_; }

  /// Large numbers of senders are rounded to three binary digits.
  [[nodiscard]] PortState of(int senders, BitRate rate) const {
    int unit = 1;
    while (senders / unit >= 8) unit *= 2;
    const std::pair key((senders + unit / 2) / unit * unit, rate);
    const std::scoped_lock lock(mutex_);
    const auto found = states_.find(key);
    return found != states_.end() ? found->second
                                  : states_[key] = profile_.settled(key.first, rate);
  }

 private:
  TransportProfile profile_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<int, BitRate>, PortState> states_;
};

/// Rarer pauses end before they have spread.
inline bool spreadsPauses(const PortState& state) {
  return state.heldShare > 0.01;
}

/// A paused link's packets that find no headroom.
inline double headroomLoss(const TransportProfile& profile, int directedLink, double pausedShare) {
  return std::min(0.5, pausedShare * profile.shortfallOn(linkOf(directedLink)));
}

/// The same, as the losses that need a repair each. The drops after one pause come in a row, so
/// go-back-N goes back once for them all.
inline double headroomGaps(const TransportProfile& profile, int directedLink, double dropped) {
  if (profile.recovery.isSelective || dropped == 0) return dropped;
  return dropped * profile.mtu.value() / profile.neededHeadroom[linkOf(directedLink)];
}

}  // namespace weft

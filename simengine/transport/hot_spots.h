#pragma once

#include <functional>

#include "simengine/network/router.h"

/// Where queues stand when traffic begins, and whom their pauses reach. It reads footprints, so it
/// serves rings, sprayed and pooled traffic alike; back_pressure.h is finer but needs paths.
namespace weft {

struct HotPort {
  int link = 0;  ///< directed; a switch sends on it
  int senders = 2;
};

struct PausedLink {
  int link = 0;    ///< directed
  int origin = 0;  ///< the hot port where the pause began
  double pausedShare = 0;
};

/// A transfer that is held up by a hot port that it does not cross.
struct Victim {
  int transfer = 0;
  int origin = 0;
  double rateLimit = 0;  ///< on average over its life
};

struct PauseSpread {
  std::vector<PausedLink> links;
  std::vector<Victim> victims;
};

class HotSpots {
 public:
  /// Both must outlive this.
  HotSpots(const Router& router, const FlowProblem& problem);

  [[nodiscard]] const std::vector<HotPort>& ports() const { return ports_; }
  /// Bytes a second, by resource.
  [[nodiscard]] const std::vector<double>& loads() const { return loads_; }
  /// The same, by transfer.
  [[nodiscard]] const std::vector<double>& rates() const { return rates_; }
  /// Every flow on a paused link is held to the rate of the flows that caused the pause.
  [[nodiscard]] PauseSpread spreadPauses(const std::vector<HotPort>& pausing) const;

 private:
  /// Max-min rates, if only the chosen resources had limits.
  [[nodiscard]] std::vector<double> fairRates(const std::function<bool(int)>& counts) const;
  [[nodiscard]] bool leavesSwitch(int resource) const;
  [[nodiscard]] bool isHeldBack(int transfer) const {
    return rates_[transfer] < paces_[transfer] * (1 - 1e-6);
  }
  /// Links of the transfer that lead to a pausing port, each with that port.
  [[nodiscard]] std::vector<std::pair<int, int>> linksBefore(
      int transfer, const std::vector<bool>& isPausing) const;

  const Cluster& cluster_;
  const FlowProblem& problem_;
  std::vector<int> nodeOfDevice_;  ///< -1 for a server; pooled switches are one node
  std::vector<double> paces_;      ///< what each transfer's own hosts could send
  std::vector<double> rates_;
  std::vector<double> loads_;
  std::vector<HotPort> ports_;
};

}  // namespace weft

#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "simengine/transport/transport_config.h"

namespace weft {

struct BurstCost {
  Seconds idle;               ///< while the senders are below the port's rate
  double pausedShare = 0;     ///< of the time, in which pauses hold them back in place of marks
  bool keepsPausing = false;  ///< even once they have settled, since the marks come too late
};

/// What DCQCN costs a contended port, by the fluid model of dcqcn.h. Senders start at line rate and
/// are paused until the cuts take hold; then they undershoot, and in the end swing about their
/// share. Each course is worked out once. It may be used from several threads at once.
class DcqcnBursts {
 public:
  /// The config must outlive this.
  explicit DcqcnBursts(const TransportConfig& config) : config_(config) {}

  struct Port {
    int senders = 2;
    BitRate rate;
    bool leavesRoom = false;

    /// The cost changes slowly with the senders, so they are rounded to a power of two.
    [[nodiscard]] Port rounded() const;
    auto operator<=>(const Port&) const = default;
  };
  class Course {
   public:
    explicit Course(const CongestedPort& port);
    /// Of a burst that takes this long at the port's full rate.
    [[nodiscard]] BurstCost costOf(Seconds busy) const;

   private:
    struct Sums {
      Seconds sent;
      Seconds paused;
    };
    Seconds slice_;
    std::vector<Sums> sums_;  ///< up to each slice
    double settledThroughput_ = 1;
    double settledPaused_ = 0;
    bool keepsPausing_ = false;
  };

  /// It lives as long as this does.
  [[nodiscard]] const Course& courseOf(const Port& port) const;

 private:
  const TransportConfig& config_;
  mutable std::mutex mutex_;
  mutable std::map<Port, Course> courses_;
};

}  // namespace weft

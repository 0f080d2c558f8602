#pragma once

#include "model/core/settings/congestion_settings.h"
#include "simengine/network/cluster.h"
#include "simengine/transport/dcqcn.h"
#include "simengine/transport/retransmission.h"

namespace weft {

enum class Scheme { Dcqcn, PfcAlone, Credits, UltraEthernet };
constexpr auto enumNames(Scheme /*unused*/) {
  return std::array{"dcqcn", "pfc", "credits", "uec"};
}

inline constexpr int notificationPriority = 6;

/// The usual code points: 26 for priority 3, and 48 for notifications.
constexpr int dscpOf(int priority) {
  return 8 * priority + (priority == notificationPriority ? 0 : 2);
}

/// What may still arrive on a port after it has asked for a pause.
Bytes headroomFor(BitRate rate, Metres cable, Bytes mtu);
/// The longest cable that this headroom covers; zero if it covers none.
Metres cableCoveredBy(Bytes headroom, BitRate rate, Bytes mtu);

/// How one switch divides its packet memory.
struct BufferPlan {
  int device = -1;
  int ports = 0;  ///< in use
  Bytes size;
  Bytes headroom;  ///< of all ports and lossless classes

  [[nodiscard]] Bytes shared() const { return std::max(Bytes(), size - headroom); }
};

/// The congestion settings, resolved for one design.
struct TransportConfig {
  Scheme scheme = Scheme::Dcqcn;
  bool isOnlyBackPressure = false;  ///< nothing but pauses or credits slows a sender
  EcnMarking marking;
  Bytes xoff;
  std::optional<Bytes> fixedHeadroom;
  BufferPlan buffer;  ///< of the switch with the least for each port
  bool isBufferEstimated = true;
  int trainingPriority = 0;
  std::optional<int> storagePriority;  ///< if storage has a class of its own here
  bool hasNotificationClass = true;
  BitRate portRate;  ///< of a server's link
  Bytes mtu;
  /// With empty queues. Each way climbs to the highest tier and comes down, through 2 × tiers − 1
  /// switches and twice over the neediest link's cable; hostLatency comes on top.
  Seconds roundTrip;
  Seconds roundTripInRoom;  ///< the same, over the longest cable that stays in a room
  int neediestLink = -1;    ///< for headroom
  Metres neediestLength;
  BitRate neediestRate;
  std::vector<float> neededHeadroom;  ///< bytes, by link
  double loss = 0;
  double badLinkLoss = 0;
  int badLink = -1;
  Retransmission retransmission;

  [[nodiscard]] bool hasSwitches() const { return buffer.device >= 0; }
  [[nodiscard]] int losslessClasses() const { return storagePriority ? 2 : 1; }
  [[nodiscard]] bool usesPfc() const {
    return scheme == Scheme::Dcqcn || scheme == Scheme::PfcAlone;
  }
  /// What a port on this link really gets: less than it is given, if the buffer runs out.
  [[nodiscard]] Bytes headroomOn(int link) const;
  /// The share of the needed headroom that is missing.
  [[nodiscard]] double shortfallOn(int link) const;
  /// The queue at which so many senders are held back.
  [[nodiscard]] Bytes holdsBackAt(int senders) const;
  [[nodiscard]] CongestedPort portWith(int senders, BitRate rate) const;
  [[nodiscard]] PortState settled(int senders, BitRate rate) const;
  [[nodiscard]] PortHistory onset(int senders, Seconds duration) const;
};

TransportConfig transportConfig(const Cluster& cluster, const Facility& facility,
                                const Settings& settings);
EcnMarking markingOf(const Settings& settings);

}  // namespace weft

#pragma once

#include "model/core/settings/workload_settings.h"
#include "simengine/study/link_values.h"
#include "simengine/transport/port_states.h"

namespace weft {

/// All but the queue are for each second of the traffic.
enum class PortCounter {
  Queue,
  EcnMarks,
  Notifications,
  Pauses,
  PauseDuration,
  Drops,
  Retransmissions,
  Packets
};
constexpr auto enumNames(PortCounter /*unused*/) {
  return std::array{"queue_bytes",  "ecn_marks_per_s", "notifications_per_s",   "pauses_per_s",
                    "paused_share", "drops_per_s",     "retransmissions_per_s", "packets_per_s"};
}
inline constexpr std::array allPortCounters{PortCounter::Queue,           PortCounter::EcnMarks,
                                            PortCounter::Notifications,   PortCounter::Pauses,
                                            PortCounter::PauseDuration,   PortCounter::Drops,
                                            PortCounter::Retransmissions, PortCounter::Packets};

/// Of one queue of the port that sends on a directed link. Notifications are counted at
/// the port whose marks cause them, and retransmissions at the NIC that sends them.
struct PortCounters {
  std::array<float, allPortCounters.size()> values{};
  int senders = 0;       ///< if it is a hot port
  int victims = 0;       ///< of the pauses that begin here
  int pausedLinks = 0;   ///< by them
  int pauseOrigin = -1;  ///< the directed link where its own pauses begin

  float& operator[](PortCounter counter) { return values.at(static_cast<std::size_t>(counter)); }
  float operator[](PortCounter counter) const {
    return values.at(static_cast<std::size_t>(counter));
  }
};

/// By directed link.
using FabricCounters = std::vector<PortCounters>;

/// A port has a queue for each priority class. A class without a priority of its own uses the
/// training queue.
enum class PortQueue { Training, Storage, Notifications };
constexpr auto enumNames(PortQueue /*unused*/) {
  return std::array{"training", "storage", "notifications"};
}
int priorityOf(PortQueue queue, const TransportConfig& config);

/// The queues that the design has; the training queue is always among them.
using QueueCounters = std::map<PortQueue, FabricCounters>;
QueueCounters idleQueues(const Cluster& cluster, const TransportConfig& config);

/// Adds traffic that the router has just laid, and that runs in `queue` for `timeShare` of the
/// time.
void addCounters(QueueCounters& queues, PortQueue queue, const PortStates& states,
                 const Router& router, const FlowProblem& problem, double timeShare);
/// Over a step of the job. Storage on the compute network is counted while it writes a checkpoint.
QueueCounters countersOfJob(const Cluster& cluster, const PortStates& states,
                            const TrainingResult& training, StoragePath storage,
                            const CancelToken& cancel);
/// The worse direction of each link, for the canvas.
LinkValues counterValues(const FabricCounters& counters, PortCounter counter);

}  // namespace weft

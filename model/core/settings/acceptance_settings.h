#pragma once

#include <array>

#include "model/core/quantity.h"
#include "model/core/settings/setting.h"

namespace weft {

enum class Purpose { Training, Inference };
constexpr auto enumNames(Purpose /*unused*/) {
  return std::array{"training", "inference"};
}

/// What tenants must not share. Each level includes those before it.
enum class Isolation { None, Servers, Links, Switches };
constexpr auto enumNames(Isolation /*unused*/) {
  return std::array{"none", "servers", "links", "switches"};
}

}  // namespace weft

namespace weft::setting {

inline const Setting<Purpose> acceptPurpose({
    .key = "accept-for",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Weighted for"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Which of the six tests count most in the score. By "
                              "default it follows the workload."),
});

inline const Setting<double> promisedOversubscription({
    .key = "accept-oversubscription",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Promised oversubscription"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "The most that the worst cut of the drawn graph may show. By default it "
                          "is oversubscription, times core-oversubscription if there are cores."),
    .least = 0.25,
    .most = 4096,
    .kind = ValueKind::Ratio,
});

inline const Setting<int> promisedDomain({
    .key = "accept-domain-gpus",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Promised domain"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The GPUs of one scale-up domain. By default it is what the GPU's "
                              "racks offer, and at least the job's tensor parallelism."),
    .least = 1,
    .most = 4096,
});

inline const Setting<int> mostSwitches({
    .key = "accept-switches",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Most switches on a path"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The longest way between two servers. Three tiers have five."),
    .fallback = "5",
    .least = 1,
    .most = 64,
});

inline const Setting<int> leastPaths({
    .key = "accept-paths",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Least separate paths"),
    .help = QT_TRANSLATE_NOOP("Weft", "Paths between two leaves that share no link."),
    .fallback = "2",
    .least = 1,
    .most = 4096,
});

inline const Setting<double> leastLocalPair({
    .key = "accept-local-pair",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "One pair in a server"),
    .help = QT_TRANSLATE_NOOP("Weft", "The least share of the scale-up link's rate."),
    .fallback = "60",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<double> leastPair({
    .key = "accept-pair",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "One pair on the fabric"),
    .help = QT_TRANSLATE_NOOP("Weft", "The least share of the NIC's line rate."),
    .fallback = "85",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<double> leastAllPairs({
    .key = "accept-all-pairs",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "All pairs at once"),
    .help = QT_TRANSLATE_NOOP("Weft", "The least share of the line rate, for the slowest pair."),
    .fallback = "75",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<double> leastFairness({
    .key = "accept-fairness",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Least Jain's index"),
    .help = QT_TRANSLATE_NOOP("Weft", "It is 1 when all flows get the same rate."),
    .fallback = "0.95",
    .least = 0,
    .most = 1,
});

inline const Setting<double> leastSlowest({
    .key = "accept-slowest",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Slowest percentile"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The least share of its fair rate that the slowest 1% of flows get."),
    .fallback = "70",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<double> mostNeighbourLoss({
    .key = "accept-neighbour",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Most loss to a neighbour"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The speed that a tenant may lose to another's incast, or to the "
                              "failure of a part that it does not use."),
    .fallback = "5",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<Seconds> mostLatency({
    .key = "accept-latency-us",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Idle, in a room"),
    .help = QT_TRANSLATE_NOOP("Weft", "The most that a small message may take, one way."),
    .fallback = "12",
    .least = 0,
    .most = 1e6,
    .unit = "µs",
    .unitInSi = 1e-6,
});

inline const Setting<Seconds> mostRoomLatency({
    .key = "accept-room-latency-us",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Idle, across rooms"),
    .help = QT_TRANSLATE_NOOP("Weft", "The most that a small message may take to another room."),
    .fallback = "15",
    .least = 0,
    .most = 1e6,
    .unit = "µs",
    .unitInSi = 1e-6,
});

inline const Setting<Seconds> mostLoadedLatency({
    .key = "accept-loaded-latency-us",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Under load"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "The most that it may take on average while every GPU sends at line rate."),
    .fallback = "30",
    .least = 0,
    .most = 1e6,
    .unit = "µs",
    .unitInSi = 1e-6,
});

inline const Setting<double> leastCollective({
    .key = "accept-collective",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Least collective speed"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "A share of the speed that the same servers would reach with perfect switches."),
    .fallback = "80",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<Seconds> mostRecovery({
    .key = "accept-recovery-minutes",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Longest recovery"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "From a single failure until the job is back where it was. By default a "
                          "restart from the last checkpoint is allowed, however long."),
    .least = 0,
    .most = 1e6,
    .unit = "min",
    .unitInSi = 60,
});

inline const Setting<double> mostFailureSlowdown({
    .key = "accept-failure-slowdown",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Most slowdown"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "What losing one spine, core or uplink may add to a step. By default there is no limit."),
    .least = 0,
    .most = 1e4,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<double> acceptTolerance({
    .key = "accept-tolerance",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Tolerance"),
    .help =
        QT_TRANSLATE_NOOP("Weft",
                          "How much worse than predicted the delivered cluster may measure. The "
                          "contract allows more wherever Weft's own error is larger, and so does "
                          "the verdict on a log unless you set this."),
    .fallback = "10",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<double> deepestDip({
    .key = "accept-dip",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Deepest dip"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "How far a measured bandwidth may fall as messages grow beyond 128 MiB."),
    .fallback = "25",
    .least = 0,
    .most = 100,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<Seconds> detectionTime({
    .key = "detection-ms",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Detection"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "Until the switches notice a dead link. The default is an assumption."),
    .fallback = "50",
    .least = 0,
    .most = 1e6,
    .unit = "ms",
    .unitInSi = 1e-3,
});

inline const Setting<Seconds> reroutingTime({
    .key = "rerouting-s",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Rerouting"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "From then until all routes avoid it. The default is an assumption."),
    .fallback = "1",
    .least = 0,
    .most = 1e4,
    .unit = "s",
});

inline const Setting<Seconds> transportTimeout({
    .key = "transport-timeout-s",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Transport timeout"),
    .help = QT_TRANSLATE_NOOP(
        "Weft", "After which a connection that hears nothing sends again. The default is NCCL's."),
    .fallback = "4.3",
    .least = 0.001,
    .most = 1e4,
    .unit = "s",
});

inline const Setting<int> transportRetries({
    .key = "transport-retries",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Retries"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "After so many timeouts the job fails. The default is NCCL's."),
    .fallback = "7",
    .least = 0,
    .most = 1000,
});

inline const Setting<Seconds> flapPeriod({
    .key = "flap-period-s",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "A flap every"),
    .help = QT_TRANSLATE_NOOP("Weft", "How often a flapping link goes down."),
    .fallback = "60",
    .least = 0.1,
    .most = 1e6,
    .unit = "s",
});

inline const Setting<Seconds> flapLength({
    .key = "flap-down-s",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "A flap lasts"),
    .help = QT_TRANSLATE_NOOP("Weft", "How long it stays down each time."),
    .fallback = "2",
    .least = 0.001,
    .most = 1e6,
    .unit = "s",
});

inline const Setting<double> degradedShare({
    .key = "degraded-share",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "A degraded part keeps"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "The share of its rate that is left, as when an optic loses lanes."),
    .fallback = "50",
    .least = 1,
    .most = 99,
    .unit = "%",
    .unitInSi = 0.01,
});

inline const Setting<Seconds> repairTime({
    .key = "repair-hours",
    .topic = SettingTopic::Acceptance,
    .label = QT_TRANSLATE_NOOP("Weft", "Repair"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "Until a failed part is replaced. A failure's harm is the job time "
                              "lost until then. The default is an assumption."),
    .fallback = "4",
    .least = 0,
    .most = 1e4,
    .unit = "h",
    .unitInSi = 3600,
});

inline const Setting<Isolation> tenantIsolation({
    .key = "tenant-isolation",
    .topic = SettingTopic::Placement,
    .label = QT_TRANSLATE_NOOP("Weft", "Tenants keep apart in"),
    .help = QT_TRANSLATE_NOOP("Weft",
                              "What the job and the other jobs must not share. With servers, that "
                              "is a server or scale-up domain. With links, a link too, and with "
                              "switches, a switch too. A finding says where they meet."),
    .fallback = "none",
});

inline const Setting<bool> managementIsolation({
    .key = "management-isolation",
    .topic = SettingTopic::Placement,
    .label = QT_TRANSLATE_NOOP("Weft", "Management kept apart"),
    .help = QT_TRANSLATE_NOOP(
        "Weft",
        "With yes, a link between the out-of-band network and a data network gets a finding."),
    .fallback = "yes",
});

/// Those that change what a failure does. The rest of the section only judges.
inline const std::array<const SettingSpec*, 8> ofRecovery{
    &detectionTime, &reroutingTime, &transportTimeout, &transportRetries,
    &flapPeriod,    &flapLength,    &degradedShare,    &repairTime};

}  // namespace weft::setting

#pragma once

#include <utility>
#include <vector>

#include <QtGlobal>

#include "model/design/finding.h"

namespace weft {

/// A replica's degrees of parallelism, as in "TP 8 × PP 2, EP 4".
inline Value replicaLayoutValue(int tensor, int pipeline, int expert) {
  std::vector degrees{Value::phrase(QT_TRANSLATE_NOOP("Weft", "TP %1"), {Value::count(tensor)})};
  if (pipeline > 1)
    degrees.push_back(
        Value::phrase(QT_TRANSLATE_NOOP("Weft", " × PP %1"), {Value::count(pipeline)}));
  if (expert > 1)
    degrees.push_back(Value::phrase(QT_TRANSLATE_NOOP("Weft", ", EP %1"), {Value::count(expert)}));
  return Value::list(std::move(degrees), "");
}

inline Value usersValue(qint64 users) {
  return Value::count(users).wordedBy([users] {
    return filledIn(
        users == 1 ? QT_TRANSLATE_NOOP("Weft", "1 user") : QT_TRANSLATE_NOOP("Weft", "%1 users"),
        {Value::count(users)});
  });
}

inline Value arrivalsValue(double perSecond) {
  return Value::number(perSecond).wordedBy([perSecond] {
    return filledIn(QT_TRANSLATE_NOOP("Weft", "%1 requests a second"), {Value::number(perSecond)});
  });
}

}  // namespace weft

namespace weft::finding {

inline constexpr FindingKind frontendCutOff{
    "frontend-unreachable", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Requests cannot reach %1 of the serving servers"),
    QT_TRANSLATE_NOOP("Weft",
                      "They have no way through the front-end network. The figures count their "
                      "replicas all the same.")};
inline constexpr FindingKind servingMemoryFull{
    "serving-out-of-memory", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "The served model does not fit in GPU memory"),
    QT_TRANSLATE_NOOP("Weft",
                      "With %1, a GPU holds %2 of weights in %3. The figures are as if one request "
                      "at a time fitted.")};
inline constexpr FindingKind requestsCut{
    "request-too-long", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "The longest requests do not fit in the KV cache"),
    QT_TRANSLATE_NOOP("Weft", "They have up to %1 tokens, and were cut to %2.")};
inline constexpr FindingKind noGateways{
    "no-gateway", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "Serving lacks a firewall or a load balancer"),
    QT_TRANSLATE_NOOP("Weft", "Their limits, latency, price and power are not counted."),
    QT_TRANSLATE_NOOP("Weft", "Add a pair of each")};
inline constexpr FindingKind prefillLayoutUnused{
    "prefill-layout-unused", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "The prefill layout is ignored"),
    QT_TRANSLATE_NOOP("Weft", "There is no prefill pool. Set prefill-gpus.")};
inline constexpr FindingKind idleServingGpus{
    "idle-serving-gpus", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "Serving uses %1 of its %2 GPUs"),
    QT_TRANSLATE_NOOP("Weft", "Replicas of %3 do not fill them.")};

/// Its arguments: the ceiling, the Breach, that one's bound, the Limit, the demand, and the GPUs
/// that are needed and used.
constexpr FindingKind latencyTargetMissed(const char* detail) {
  return {"latency-target", Severity::Warning,
          QT_TRANSLATE_NOOP("Weft", "Serving misses its latency target"), detail,
          QT_TRANSLATE_NOOP("Weft", "Add the GPUs")};
}
inline constexpr FindingKind oneUserIsTooMany =
    latencyTargetMissed(QT_TRANSLATE_NOOP("Weft",
                                          "Even for one user, %2 is over %3. The limit: %4. No "
                                          "number of such replicas meets the target."));
inline constexpr FindingKind demandOutOfReach =
    latencyTargetMissed(QT_TRANSLATE_NOOP("Weft",
                                          "Past %1 concurrent users, %2 is over %3. The limit: %4. "
                                          "No number of such replicas meets the demand of %5."));
inline constexpr FindingKind demandNeedsWiderPath = latencyTargetMissed(
    QT_TRANSLATE_NOOP("Weft",
                      "Past %1 concurrent users, %2 is over %3. The limit: %4. The demand of %5 is "
                      "not met, though %6 GPUs would do with a wider path to the users."));
inline constexpr FindingKind demandNeedsGpus = latencyTargetMissed(
    QT_TRANSLATE_NOOP("Weft",
                      "Past %1 concurrent users, %2 is over %3. The limit: %4. The demand of %5 is "
                      "not met: it needs %6 GPUs, and has %7."));

}  // namespace weft::finding

namespace weft::refusal {

inline constexpr const char* noWayForRequests = QT_TRANSLATE_NOOP(
    "Weft",
    "No request can reach the serving servers through the front-end network and its gateways.");
inline constexpr const char* replicaSplitsHeads =
    QT_TRANSLATE_NOOP("Weft", "A replica's %1 tensor-parallel GPUs cannot share %2 heads evenly.");
inline constexpr const char* replicaHasTooManyStages = QT_TRANSLATE_NOOP(
    "Weft", "A replica of this model can have at most %1 stages. Set serving-pp.");
inline constexpr const char* replicasOutnumberExperts =
    QT_TRANSLATE_NOOP("Weft", "%1 replicas cannot share %2 experts.");
inline constexpr const char* replicaNeedsMoreGpus =
    QT_TRANSLATE_NOOP("Weft", "This layout needs %1 GPUs, and serving has %2.");
inline constexpr const char* servingExceedsDesign =
    QT_TRANSLATE_NOOP("Weft", "Serving is given %1 GPUs, and the design has %2.");
inline constexpr const char* noDecodeReplica =
    QT_TRANSLATE_NOOP("Weft", "With %1 of %2 replicas on prefill, none is left to decode.");
inline constexpr const char* prefillPoolTooSmall =
    QT_TRANSLATE_NOOP("Weft", "The prefill layout needs %1 GPUs, and prefill-gpus is %2.");
inline constexpr const char* noDecodeGpus =
    QT_TRANSLATE_NOOP("Weft", "With %1 of %2 GPUs on prefill, none is left to decode.");
inline constexpr const char* expertSplitsReplica = QT_TRANSLATE_NOOP(
    "Weft", "serving-etp is %1, and must divide a replica's %2 tensor-parallel GPUs.");
inline constexpr const char* noLayoutFits =
    QT_TRANSLATE_NOOP("Weft", "No layout on %1 GPUs has room for the weights and a request.");
inline constexpr const char* poolsTooUneven =
    QT_TRANSLATE_NOOP("Weft", "One pool has %1 replicas and the other %2. The limit is %3 to 1.");

}  // namespace weft::refusal

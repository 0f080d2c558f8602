#pragma once

#include <QtGlobal>

#include "model/design/finding.h"

/// Failures in force, and segments that meet.
namespace weft::finding {

/// The argument of these two is a list of the sentences below.
inline constexpr FindingKind failuresInForce{
    "failures-in-force", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "The figures include failures"), "%1",
    QT_TRANSLATE_NOOP("Weft", "Repair everything")};
inline constexpr FindingKind stoppedByFailures{
    "stopped-by-failures", Severity::Error, QT_TRANSLATE_NOOP("Weft", "The failures stop the job"),
    "%1", failuresInForce.fixLabel};

inline constexpr FindingKind servingStoppedByFailures{
    stoppedByFailures.code, Severity::Error, QT_TRANSLATE_NOOP("Weft", "The failures stop serving"),
    "%1", failuresInForce.fixLabel};

inline constexpr const char* failedParts = QT_TRANSLATE_NOOP("Weft", "%1.");
inline constexpr const char* andMoreFailures = QT_TRANSLATE_NOOP("Weft", "%1; and %2 more");
inline constexpr const char* failedPartsAreGone =
    QT_TRANSLATE_NOOP("Weft", "No longer in the design, and so ignored: %1.");
inline constexpr const char* jobIsUnaffected =
    QT_TRANSLATE_NOOP("Weft", "The job sends nothing that way.");
inline constexpr const char* jobGoesOn =
    QT_TRANSLATE_NOOP("Weft", "The job goes on without a break.");
inline constexpr const char* jobStalls =
    QT_TRANSLATE_NOOP("Weft", "Each flap stalls the job for %1.");
inline constexpr const char* jobReroutes =
    QT_TRANSLATE_NOOP("Weft", "Traffic reroutes after %1 (%2).");
inline constexpr const char* jobRestarts =
    QT_TRANSLATE_NOOP("Weft", "The job hangs and restarts, which costs %1 (%2).");
inline constexpr const char* jobStops =
    QT_TRANSLATE_NOOP("Weft", "The job hangs and cannot restart. %1");
inline constexpr const char* servingIsUnaffected =
    QT_TRANSLATE_NOOP("Weft", "Serving sends nothing that way.");
inline constexpr const char* servingGoesOn =
    QT_TRANSLATE_NOOP("Weft", "Serving goes on without a break.");
inline constexpr const char* servingStalls =
    QT_TRANSLATE_NOOP("Weft", "Each flap stalls the replicas that send that way for %1.");
inline constexpr const char* servingRestarts = QT_TRANSLATE_NOOP(
    "Weft",
    "Replicas on %3 of the serving GPUs lose their requests and restart, which takes %1 (%2).");
inline constexpr const char* servingStops =
    QT_TRANSLATE_NOOP("Weft", "Serving stops and cannot restart. %1");
inline constexpr const char* tooFewServersLeft =
    QT_TRANSLATE_NOOP("Weft", "Too few servers are left for it.");
inline constexpr const char* lastingSlowdown =
    QT_TRANSLATE_NOOP("Weft", "Slowdown from then on: %1.");
inline constexpr const char* lastingSlowdownOverSeeds =
    QT_TRANSLATE_NOOP("Weft", "Slowdown from then on: %1 over %2 hash seeds.");
inline constexpr const char* medianAndRange = QT_TRANSLATE_NOOP("Weft", "%1 (%2 to %3)");
inline constexpr const char* ceilingAfterFailures =
    QT_TRANSLATE_NOOP("Weft", "Concurrency ceiling: %1, and %2 without the failures.");

inline constexpr const char* outageOfDetection = QT_TRANSLATE_NOOP("Weft", "detection %1");
inline constexpr const char* outageOfRerouting = QT_TRANSLATE_NOOP("Weft", "rerouting %1");
inline constexpr const char* outageOfTimeout = QT_TRANSLATE_NOOP("Weft", "transport timeout %1");
inline constexpr const char* outageOfRestart = QT_TRANSLATE_NOOP("Weft", "restart %1");
inline constexpr const char* outageOfLostWork =
    QT_TRANSLATE_NOOP("Weft", "work since the checkpoint %1");
inline constexpr const char* noOutage = QT_TRANSLATE_NOOP("Weft", "none");

inline constexpr FindingKind managementMeetsData{
    "management-meets-data", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Management is not kept apart"),
    QT_TRANSLATE_NOOP("Weft",
                      "The out-of-band network meets a data network at %1. Such links: %2.")};
inline constexpr FindingKind tenantsMeet{
    "tenants-meet", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Tenants %1 and %2 are not kept apart"),
    QT_TRANSLATE_NOOP("Weft", "%3 and %4 meet at %5. Places that the second shares: %6.")};
inline constexpr const char* busyTenant = QT_TRANSLATE_NOOP("Weft", "Busy servers");
inline constexpr const char* servingTenant = QT_TRANSLATE_NOOP("Weft", "Serving");

}  // namespace weft::finding

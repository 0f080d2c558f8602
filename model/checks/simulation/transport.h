#pragma once

#include "model/design/finding.h"

/// What keeps a fabric from being lossless.
namespace weft::finding {

inline constexpr FindingKind ecnAfterPfc{
    "ecn-after-pfc", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "ECN would fire after PFC"),
    QT_TRANSLATE_NOOP("Weft",
                      "Marking begins at %1, but an input pauses at %2, so pauses spread before "
                      "senders slow down."),
    QT_TRANSLATE_NOOP("Weft", "Mark earlier")};
inline constexpr FindingKind smallHeadroom{
    "headroom-too-small", Severity::Error,
    QT_TRANSLATE_NOOP("Weft", "The headroom is too small for a link of %1"),
    QT_TRANSLATE_NOOP("Weft", "%2 needs %3 and has %4, so a pause drops packets."),
    QT_TRANSLATE_NOOP("Weft", "Size it by cable")};
inline constexpr FindingKind smallBuffer{
    "buffer-too-small", Severity::Error,
    QT_TRANSLATE_NOOP("Weft", "The buffer cannot hold the headroom"),
    QT_TRANSLATE_NOOP("Weft", "The ports of %1 need %2 of headroom, and it has %3.")};
inline constexpr FindingKind smallEstimatedBuffer{
    smallBuffer.code, Severity::Warning, smallBuffer.title,
    QT_TRANSLATE_NOOP("Weft",
                      "The ports of %1 need %2 of headroom, and it has an estimated %3. Enter the "
                      "data sheet's buffer on the Transport page.")};
inline constexpr FindingKind shallowBuffersOnLongLinks{
    smallBuffer.code, Severity::Warning, smallBuffer.title,
    QT_TRANSLATE_NOOP("Weft",
                      "The ports of %1 need %2 of headroom for their long links, and it has an "
                      "estimated %3, so congestion there drops packets."),
    QT_TRANSLATE_NOOP("Weft", "Use deep-buffer switches")};
inline constexpr FindingKind distanceLimitsChannels{
    "distance-limits-bandwidth", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Distance limits the bandwidth between halls"),
    QT_TRANSLATE_NOOP("Weft",
                      "A round trip takes %1, and a channel keeps %2 in flight. That allows a ring "
                      "%3 of a NIC's rate, and a send %4. Buffers of %5 fill the link, and take "
                      "that much GPU memory for each channel."),
    QT_TRANSLATE_NOOP("Weft", "Enlarge the channel buffers")};
inline constexpr FindingKind distanceLimitsLossyChannels{
    distanceLimitsChannels.code, Severity::Warning, distanceLimitsChannels.title,
    QT_TRANSLATE_NOOP("Weft",
                      "A round trip takes %1, and a channel keeps %2 in flight. That allows a ring "
                      "%3 of a NIC's rate, and a send %4. Buffers of %5 fill the link, but these "
                      "switches would then drop packets, so the NICs must repeat selectively."),
    QT_TRANSLATE_NOOP("Weft", "Enlarge the buffers and repeat selectively")};
inline constexpr FindingKind flatAllReduceBetweenSites{
    "distance-in-every-step", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "A flat all-reduce takes all its data between halls"),
    QT_TRANSLATE_NOOP("Weft",
                      "A round trip takes %1. Reducing inside each hall first lets every NIC send "
                      "only its own part across."),
    QT_TRANSLATE_NOOP("Weft", "Reduce in each hall first")};
inline constexpr FindingKind deadlockPossible{
    "deadlock-possible", Severity::Warning, QT_TRANSLATE_NOOP("Weft", "Deadlock is possible"),
    QT_TRANSLATE_NOOP("Weft", "Buffers can wait for each other in a circle: %1.")};
inline constexpr FindingKind storageInTrainingQueue{
    "storage-shares-queue", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "Storage shares the training queue"),
    QT_TRANSLATE_NOOP("Weft",
                      "A checkpoint's bursts mark and pause the collectives in priority %1."),
    QT_TRANSLATE_NOOP("Weft", "Give storage a class")};

}  // namespace weft::finding

namespace weft::refusal {

inline constexpr const char* noQueues =
    QT_TRANSLATE_NOOP("Weft", "The compute network has no linked switch, so it has no queues.");
inline constexpr const char* nothingToTune =
    QT_TRANSLATE_NOOP("Weft",
                      "This design has no ECN thresholds to tune. The tuner needs transport=roce "
                      "and congestion=dcqcn.");

}  // namespace weft::refusal

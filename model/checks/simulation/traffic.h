#pragma once

#include <QtGlobal>

/// Why traffic or a collective cannot run.
namespace weft::refusal {

inline constexpr const char* unreachableServer =
    QT_TRANSLATE_NOOP("Weft", "%1 is unreachable from %2.");
inline constexpr const char* noPathThroughSpine =
    QT_TRANSLATE_NOOP("Weft", "No shortest path from %1 to %2 climbs to %3.");
inline constexpr const char* tooFewGpusForTraffic =
    QT_TRANSLATE_NOOP("Weft", "Traffic needs at least two GPUs.");
inline constexpr const char* tooManyFlows = QT_TRANSLATE_NOOP(
    "Weft", "The traffic has %1 flows, counting each queue pair; the limit is %2.");
inline constexpr const char* flowOnFailedServer = QT_TRANSLATE_NOOP(
    "Weft", "Flow %1 uses GPU %2, but its server %3 has failed. Repair it, or leave the flow out.");

inline constexpr const char* tooFewGpusForCollective =
    QT_TRANSLATE_NOOP("Weft", "A collective needs at least two GPUs.");
inline constexpr const char* collectiveTooLarge =
    QT_TRANSLATE_NOOP("Weft", "The collective needs %1 GPUs, and the design has %2.");
inline constexpr const char* collectiveTooLargeAfterFailures =
    QT_TRANSLATE_NOOP("Weft", "The collective needs %1 GPUs, and the failures in force leave %2.");
inline constexpr const char* noSuchAlgorithm =
    QT_TRANSLATE_NOOP("Weft", "%1 has no algorithm %2; it has %3.");
inline constexpr const char* nvlsNeedsHopper =
    QT_TRANSLATE_NOOP("Weft", "nvls needs NVIDIA GPUs from Hopper on.");
inline constexpr const char* nvlsNeedsOneDomain = QT_TRANSLATE_NOOP(
    "Weft", "%1 by nvls stays inside one scale-up domain. Between domains, use sharp or ring.");
inline constexpr const char* patNeedsOneRankEach =
    QT_TRANSLATE_NOOP("Weft", "pat needs one rank in each scale-up domain.");
inline constexpr const char* noExpertsToReach =
    QT_TRANSLATE_NOOP("Weft",
                      "%1 moves tokens to and from experts, and the model has none. Choose a model "
                      "such as deepseek-v3.");
inline constexpr const char* sharpNeedsInfiniBand =
    QT_TRANSLATE_NOOP("Weft", "sharp needs InfiniBand switches.");

}  // namespace weft::refusal

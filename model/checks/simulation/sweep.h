#pragma once

#include <QtGlobal>

/// Why a sweep's axes or a search's goal are refused.
namespace weft::refusal {

inline constexpr const char* sweepTooLarge =
    QT_TRANSLATE_NOOP("Weft", "A sweep holds at most %1 designs.");
inline constexpr const char* notARisingRange = QT_TRANSLATE_NOOP(
    "Weft", "\"%1\" is not a rising range such as 1..4, 100..400+100 or 1..16*2.");
inline constexpr const char* axisWithoutValues =
    QT_TRANSLATE_NOOP("Weft", "Give the values that %1 is to take.");
inline constexpr const char* sweepWithoutAxes =
    QT_TRANSLATE_NOOP("Weft", "Name at least one setting to vary.");
inline constexpr const char* variedTwice = QT_TRANSLATE_NOOP("Weft", "%1 is varied twice.");
inline constexpr const char* currencyVaried =
    QT_TRANSLATE_NOOP("Weft", "Costs in different currencies cannot be compared.");
inline constexpr const char* axisNeedsSizedDesign =
    QT_TRANSLATE_NOOP("Weft", "This design has no servers, so %1 does not change it.");
inline constexpr const char* notALimit =
    QT_TRANSLATE_NOOP("Weft", "\"%1\" is not a limit such as %2.");
inline constexpr const char* unknownObjective =
    QT_TRANSLATE_NOOP("Weft", "\"%1\" is not one of %2.");

}  // namespace weft::refusal

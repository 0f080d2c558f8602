#pragma once

#include <QtGlobal>

namespace weft::refusal {

inline constexpr const char* collectiveNotSimulated =
    QT_TRANSLATE_NOOP("Weft", "Weft does not simulate %1.");
inline constexpr const char* logLacksRanks =
    QT_TRANSLATE_NOOP("Weft", "The log does not show two or more ranks. Give their number.");
inline constexpr const char* runExceedsDesign =
    QT_TRANSLATE_NOOP("Weft", "The run has %1 ranks, and the design has room for only %2 of them.");
inline constexpr const char* runMovedNoData = QT_TRANSLATE_NOOP("Weft", "The run moved no data.");

}  // namespace weft::refusal

#pragma once

#include <QtGlobal>

/// Why the six tests cannot run.
namespace weft::refusal {

inline constexpr const char* noServersToTest =
    QT_TRANSLATE_NOOP("Weft", "There are no servers to test yet.");

}  // namespace weft::refusal

#pragma once

#include "model/core/tr.h"
#include "model/core/value.h"

namespace weft::refusal {

inline constexpr const char* ownWorkloadTooWide =
    QT_TRANSLATE_NOOP("Weft", "The groups in %1 need %2 GPUs, and the job has %3.");
inline constexpr const char* ownWorkloadIsEmpty = QT_TRANSLATE_NOOP(
    "Weft", "%1 has no compute time, and on these GPUs each of its groups has one rank.");
inline constexpr const char* ownWorkloadDoesNotScale = QT_TRANSLATE_NOOP(
    "Weft", "The compute times of %1 hold for one size of job, so it cannot be scaled.");

}  // namespace weft::refusal

#pragma once

#include "model/io/sheets/sheet.h"

namespace weft {

struct JobStep {
  double start = 0;  ///< seconds
  double end = 0;

  [[nodiscard]] double duration() const { return end - start; }
};

struct StepTimes {
  std::vector<JobStep> steps;  ///< in order; never empty
  bool hasDates = false;
  bool hasZone = false;
};

/// Any two of start, end and duration, or the ends alone. A plain "time" is when the step ended,
/// which is when trainers log it. Throws InputError.
StepTimes readStepTimes(std::vector<Sheet> sheets);

}  // namespace weft

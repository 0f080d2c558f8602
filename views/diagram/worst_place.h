#pragma once

#include "views/diagram/wire_set.h"

namespace weft {

/// A link that costs the job time, in words.
struct HarmfulPlace {
  int link = 0;
  QString title;
  QString cause;
  QString fixLabel;
  std::function<void(Scenario&)> fix;  ///< may be empty
};

/// The wires show the harm of a training job.
HarmfulPlace harmfulPlace(const WireSet& wires, int index, const Settings& settings);
/// Nothing unless the wires show harm, and some link has a colour.
std::optional<HarmfulPlace> worstPlaceOf(const WireSet& wires, const Settings& settings);

}  // namespace weft

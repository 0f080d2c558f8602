#pragma once

#include "simengine/study/evaluation.h"

namespace weft {

/// What a setting amounts to in a design, whatever was asked for.
struct ValueRead {
  QString value;  ///< in canonical form; empty where the setting has no way to say it
  QString text;   ///< for people; empty where the value says it all
};

/// From the hardware: sized, drawn or imported. Nothing for a setting that cannot be read off it.
/// The inventory may be null, or an edit behind.
std::optional<ValueRead> valueInDesign(const SettingSpec& spec, const Scenario& scenario,
                                       const Inventory* inventory);

/// The GPUs of one rack, if the design is made of a rack-scale system.
std::optional<int> gpusOfRackSystem(const Scenario& scenario);
/// What Weft has chosen for the job, where the setting leaves it open.
std::optional<ValueRead> valueInJob(const SettingSpec& spec, const Scenario& scenario,
                                    const TrainingResult* training);

}  // namespace weft

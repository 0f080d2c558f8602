#pragma once

#include "model/core/settings/traffic_settings.h"

namespace weft {

/// All variants have the same seeds, or a comparison would show luck as a difference.
inline bool isSeedSetting(const SettingSpec& spec) {
  return &spec == &setting::seed || &spec == &setting::hashSeeds;
}

/// Whether variants cannot differ in it.
inline bool isSharedSetting(const SettingSpec& spec) {
  return isSharedByVariants(spec.topic) || isSeedSetting(spec);
}

}  // namespace weft

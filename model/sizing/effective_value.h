#pragma once

#include "model/core/settings/fabric_settings.h"
#include "model/design/scenario.h"
#include "model/sizing/sizing.h"

namespace weft {

/// The stored value or the default, except that a named switch brings its own transport.
inline QString effectiveValue(const SettingSpec& spec, const Scenario& scenario) {
  const Group* leaves = scenario.design.group(sized::leaves);
  if (&spec == &setting::transport && leaves != nullptr &&
      scenario.settings.isSet(setting::switchModel)) {
    if (const auto transport = scenario.catalog.at(leaves->part).transport)
      return nameOf(*transport);
  }
  return scenario.settings.text(spec);
}

}  // namespace weft

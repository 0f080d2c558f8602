#pragma once

#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/design/scenario.h"

namespace weft {

/// The stored value or the default, except that a named switch brings its own transport.
QString effectiveValue(const SettingSpec& spec, const Scenario& scenario);

/// The load balancing that the compute leaves are sold with, if the NICs can take part in it. A
/// generic NIC is taken to be one that can.
std::optional<Balancing> balancingSoldWith(const Design& design, const Catalog& catalog);

}  // namespace weft

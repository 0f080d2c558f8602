#pragma once

#include "model/core/network.h"
#include "model/core/settings/applicability.h"
#include "model/core/settings/traffic_settings.h"
#include "model/design/scenario.h"

namespace weft {

/// What the setting needs and the scenario lacks. Nothing if the setting applies.
std::optional<Prerequisite> missingPrerequisite(const SettingSpec& spec, const Scenario& scenario);

/// That of the compute switches, or the setting's while there are none.
Transport transportInForce(const Scenario& scenario);
/// As set, or else what the fabric does by itself. See balancingSoldWith().
Balancing balancingInForce(const Settings& settings, Transport transport,
                           std::optional<Balancing> soldWith);
/// Whether the design has the network: as asked for if it is sized, and otherwise as drawn.
bool hasNetwork(const Scenario& scenario, Network network);
/// The rooms that hold servers.
int hallsIn(const Design& design);

}  // namespace weft

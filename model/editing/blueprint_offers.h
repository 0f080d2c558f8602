#pragma once

#include "model/editing/variants.h"

namespace weft {

/// whatIfs(), headed by the other blueprints that take the same servers. Where the design follows a
/// blueprint, another vendor or transport is tried as its own blueprint has it, if there is one.
std::vector<WhatIf> whatIfsWithBlueprints(const Scenario& scenario);

}  // namespace weft

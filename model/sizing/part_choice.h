#pragma once

#include "model/catalog/catalog.h"
#include "model/settings/settings.h"

namespace weft {

/// The named server, unless another setting contradicts it; otherwise a generic one.
const Part& chooseServer(const Settings& requirements, Catalog& catalog);

/// A switch that runs both speeds. Throws InputError if the named one does not.
const Part& chooseSwitch(const Settings& requirements, Catalog& catalog, BitRate downRate,
                         BitRate upRate);

}  // namespace weft

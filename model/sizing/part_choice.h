#pragma once

#include "model/sizing/draft.h"

namespace weft {

/// The named server, unless another setting contradicts it; otherwise a generic one.
const Part& chooseServer(const Settings& requirements, Catalog& catalog);

/// A switch that runs both speeds. Throws InputError if the named one does not.
const Part& chooseSwitch(const Settings& requirements, Catalog& catalog, BitRate downRate,
                         BitRate upRate);

/// The vendor's switches for a fabric that the site can cool. None for no vendor.
std::vector<const Part*> switchesOf(const Settings& requirements, const Catalog& catalog,
                                    const QString& vendor, Transport transport);

/// Whose switches the other networks should use, once the compute network has its own.
QString computeVendor(const Draft& draft);

/// A switch with copper ports and uplink cages: the vendor's, or else a generic one.
const Part& chooseManagementSwitch(const Draft& draft);

}  // namespace weft

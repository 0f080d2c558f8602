#pragma once

#include "model/sizing/draft.h"

namespace weft {

/// The named server or its maker's with the GPU asked for, unless another setting contradicts it;
/// otherwise a generic one. For a rack-scale system it is the tray.
const Part& chooseServer(const Settings& requirements, Catalog& catalog);

/// A switch that runs both speeds. Throws InputError if the named one does not.
const Part& chooseSwitch(const Settings& requirements, Catalog& catalog, const PortBank& nics,
                         BitRate downRate, BitRate upRate);

/// The spine over a leaf, or the core over a spine: the named one, or else the same model, or in a
/// scheduled fabric its maker's spine. Throws InputError.
const Part& chooseSwitchAbove(const Part& below, const std::optional<QString>& name,
                              const Catalog& catalog, BitRate rate);

/// Null unless the switch belongs to a scheduled fabric.
const PortBank* fabricPortsOf(const Part& part);

/// The named switch's, or else the setting's.
Transport computeTransport(const Settings& requirements, const Catalog& catalog);

/// As pinned, or the fewest in which the NIC can run its links. Throws InputError.
int choosePlanes(const Settings& requirements, const Catalog& catalog, const Part& server);

/// The vendor's ordinary switches for a fabric that the site can cool. None for no vendor.
std::vector<const Part*> switchesOf(const Settings& requirements, const Catalog& catalog,
                                    const QString& vendor, Transport transport);

/// Whose switches the other networks should use, once the compute network has its own.
QString computeVendor(const Draft& draft);

/// A switch with copper ports and uplink cages: the vendor's, or else a generic one.
const Part& chooseManagementSwitch(const Draft& draft);

}  // namespace weft

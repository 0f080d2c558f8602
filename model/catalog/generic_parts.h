#pragma once

#include "model/catalog/catalog.h"

/// Parts made to measure where the catalog has no match. Each function adds the part to the
/// catalog unless it is there, and returns it. Their figures are all marked as estimates.
namespace weft {

inline constexpr Watts switchPowerPerTbps(26);  // between an SN5600 (18) and a QM9700 (29)

/// The catalog's, or for a generic NIC one port of its speed. Nothing where they are not known.
std::optional<NicSpec> portsOfNic(const Part& nic);

const Part& genericNic(Catalog& catalog, BitRate rate);
/// Each NIC's cage splits into a link for each of the `planes`.
const Part& genericServer(Catalog& catalog, const Part& gpu, int gpus, int nics, BitRate nicRate,
                          int planes = 1);
/// The same server with other compute NICs, which are bought apart. Throws InputError if the NIC's
/// ports are not known.
const Part& withNic(Catalog& catalog, const Part& server, const Part& nic);
const Part& genericSwitch(Catalog& catalog, Transport transport, int cages, BitRate cageRate);

/// Whether one of these functions made it.
bool isMadeToMeasure(const Part& part);

}  // namespace weft

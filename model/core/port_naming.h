#pragma once

#include "model/core/enum_names.h"

namespace weft {

/// How a switch's system names the second link in its twelfth cage.
enum class PortNaming {
  Position,  ///< p12s2, which is Weft's own
  Cumulus,   ///< swp12s1
  Sonic,     ///< Ethernet92
  Eos,       ///< Ethernet12/5
  Nxos,      ///< Ethernet1/12/2
  Junos,     ///< et-0/0/11:1
  Vrp,       ///< 400GE1/0/12:2
  Comware,   ///< TwoHundredGigE1/0/12:2
  MlnxOs,    ///< IB1/12/2
  Nvos,      ///< sw12p2
};
constexpr auto enumNames(PortNaming /*unused*/) {
  return std::array{"position", "cumulus", "sonic",   "eos",     "nx-os",
                    "junos",    "vrp",     "comware", "mlnx-os", "nvos"};
}

}  // namespace weft

#pragma once

#include "model/physical/racks/facility.h"

namespace weft {

/// One management port, PDU or console, and how to reach it.
struct ManagementAddress {
  QString name;
  QString rack;
  QString address;  ///< "10.64.0.5"; for a console, with the TCP port of its console server
  QString subnet;   ///< "10.64.0.0/26"
  QString gateway;
  QString reachedBy;  ///< the out-of-band switch or console server
  int port = 0;       ///< on it, from 1
};

/// Each access switch has a subnet of its own, and a port's address follows from its number, so
/// growth changes none. Switches that the range cannot hold are left out.
std::vector<ManagementAddress> planAddresses(const Fabric& fabric, const Facility& facility,
                                             const Settings& settings);

/// The prefix length that the plan needs, if the setting's range is smaller than that.
std::optional<int> prefixLacking(const Fabric& fabric, const Settings& settings);

}  // namespace weft

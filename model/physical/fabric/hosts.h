#pragma once

#include "model/core/settings/settings.h"
#include "model/physical/fabric/fabric.h"

namespace weft {

/// What runs one operating system: a server, or one tray of a device that is a whole rack.
struct Host {
  int device = 0;
  std::optional<int> tray;  ///< from 0
  int gpus = 0;
  int domain = 0;  ///< of scale-up links
};

/// More than one only for a server that is a whole rack.
int hostsIn(const Part& part);
/// Empty unless the port belongs to one of its device's several hosts.
std::optional<int> trayOf(const Fabric& fabric, Port port);
/// As in "server-2-tray7".
QString nameOfHost(const QString& device, std::optional<int> tray);

/// In the order of their GPUs' ranks.
std::vector<Host> gpuHostsOf(const Fabric& fabric, const Settings& settings);
/// Whether any scale-up domain spans several of them.
inline bool sharesDomains(std::span<const Host> hosts) {
  return !hosts.empty() && hosts.back().domain + 1 < std::ssize(hosts);
}

}  // namespace weft

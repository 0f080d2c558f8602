#pragma once

#include "model/core/settings/settings.h"
#include "model/physical/fabric/fabric.h"

namespace weft {

/// What that system calls the port, if its link runs at `rate`. A port that the system has no name
/// for is named by its position, as in "p12s2" or "con0".
QString portName(const Part& part, Port port, BitRate rate, PortNaming naming);

/// FRR runs on Linux, so it knows another system's switch by the names that SONiC would give it.
enum class PortsFor { People, Frr, Position };

/// Names a fabric's ports by their parts' systems, or by the setting `port-names`.
class PortNamer {
 public:
  PortNamer(const Fabric& fabric, const Settings& settings, PortsFor use = PortsFor::People);

  /// On a device that is a whole rack it begins with the tray, as in "tray3-p2".
  [[nodiscard]] QString name(Port port, BitRate rate) const;

 private:
  const Fabric& fabric_;
  bool namesTrays_ = true;
  std::vector<PortNaming> namingOfGroup_;
};

}  // namespace weft

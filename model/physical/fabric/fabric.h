#pragma once

#include <span>
#include <vector>

#include <QStringList>

#include "model/catalog/catalog.h"
#include "model/design/design.h"

namespace weft {

/// A place on a device for one link.
struct Port {
  int device = 0;
  std::int16_t bank = 0;
  std::int16_t cage = 0;  ///< within the bank
  std::int16_t lane = 0;  ///< which of the cage's links

  bool operator==(const Port&) const = default;
};

struct Device {
  int group = 0;  ///< index into Design::groups
  int ordinal = 0;
  const Part* part = nullptr;
  Role role = Role::Server;
  Network network = Network::Compute;
};

/// One logical link. It is neither a cable nor a transceiver: see model/physical/bom/cabling.h.
struct Link {
  Port lower;
  Port upper;
  BitRate rate;
  int bundle = 0;  ///< index into Design::bundles
  Network network = Network::Compute;
};

struct IndexRange {
  int first = 0;
  int count = 0;

  [[nodiscard]] int end() const { return first + count; }
};

/// A Design expanded into flat arrays. Indices mean something within one Fabric only.
struct Fabric {
  Design design;
  Catalog catalog;  ///< keeps the devices' parts alive
  std::vector<Device> devices;
  std::vector<Link> links;
  std::vector<IndexRange> devicesOfGroup;  ///< parallel to design.groups
  std::vector<IndexRange> linksOfBundle;   ///< parallel to design.bundles
  /// What an imported file called the devices, by group and ordinal. Any part may be absent.
  std::vector<QStringList> givenNames;

  [[nodiscard]] const Group& groupOf(int device) const {
    return design.groups[devices[device].group];
  }
  /// The imported name, or else the design's.
  [[nodiscard]] QString deviceName(int device) const;
  [[nodiscard]] const PortBank& bankOf(Port port) const {
    return devices[port.device].part->banks[port.bank];
  }
  /// Empty ranges for an id that the design lacks.
  [[nodiscard]] IndexRange devicesOf(const ItemId& group) const;
  [[nodiscard]] IndexRange linksOf(const ItemId& bundle) const;
  /// Which of its server's NICs a data port belongs to.
  [[nodiscard]] int nicOf(Port port, BitRate rate) const;
  /// What the compute network's switches run; RoCE where there are none.
  [[nodiscard]] Transport transport() const;
};

}  // namespace weft

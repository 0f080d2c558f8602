#pragma once

#include "model/core/settings/address_range.h"
#include "model/core/settings/settings.h"
#include "model/physical/fabric/fabric.h"

/// The address plan of the compute, storage and front-end networks. Every pool is divided in fixed
/// shares, and a device's place in its share follows from its own number, so growth changes
/// nothing.
namespace weft {

struct SwitchAddress {
  int device = 0;
  quint64 loopback = 0;
  quint64 asNumber = 0;
  std::vector<AddressRange> hostRoutes;  ///< the fewest prefixes that hold just its hosts' links
};

/// The addresses of one rail and plane of a network. Outside the compute network, a host's first
/// link is on the first rail, and so on.
struct HostSubnet {
  Network network = Network::Compute;
  int rail = 0;   ///< from 0
  int plane = 0;  ///< which of its NIC's links, from 0
  AddressRange range;
  bool isRouted = false;  ///< if any of its hosts is; on InfiniBand it is one flat subnet
  int hosts = 0;
};

struct HostAddress {
  int link = 0;
  bool isUpper = false;  ///< which end is the host
  int subnet = 0;        ///< index into FabricAddresses::subnets
  quint64 address = 0;
  bool isRouted = true;  ///< with a /31 on its link, as on Ethernet

  [[nodiscard]] quint64 gateway() const { return address + 1; }
};

/// A link between two switches, which carries a BGP session.
struct SwitchLinkAddress {
  int link = 0;
  /// Of the lower end; the upper has the next. Empty on an unnumbered link.
  std::optional<quint64> lower;
};

struct FabricAddresses {
  std::vector<SwitchAddress> switches;  ///< those that route: not InfiniBand's, nor out-of-band
  std::vector<HostSubnet> subnets;
  std::vector<HostAddress> hosts;
  std::vector<SwitchLinkAddress> links;
  int linksLeftOut = 0;  ///< between two hosts, or inside a scheduled fabric

  /// The /31 of its link, or its rail's subnet where that is not routed.
  [[nodiscard]] AddressRange subnetOf(const HostAddress& host) const {
    return host.isRouted ? AddressRange{host.address, addressBits - 1} : subnets[host.subnet].range;
  }
};

/// Throws InputError if a pool is too small, or overlaps another.
FabricAddresses planFabricAddresses(const Fabric& fabric, const Settings& settings);

/// The fewest prefixes that hold just the /31s that begin at these addresses.
std::vector<AddressRange> summarise(std::vector<quint64> pairs);

}  // namespace weft

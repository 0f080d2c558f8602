#include "views/results/addresses/address_results.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/writers/address_sheet.h"

namespace weft {
namespace {

template <class T>
std::span<const T> firstRows(const std::vector<T>& rows, int most) {
  return std::span(rows).first(std::min(most, countOf(rows)));
}

Value networkTerm(Network network) {
  return Value(nameOf(network)).wordedBy([network] { return networkTitle(network); });
}

/// An AS number is a name, so it has no separators.
Value asNumberValue(quint64 number) {
  return Value::count(static_cast<qint64>(number)).shownAs(QString::number(number));
}

}  // namespace

AddressListing::AddressListing(const Scenario& scenario, const Inventory& inventory)
    : fabric_(inventory.fabric),
      plan_(planFabricAddresses(inventory.fabric, scenario.settings)),
      names_({Project::of(scenario), scenario, inventory}) {}

QStringList AddressListing::notes() const {
  QStringList notes;
  if (std::ranges::any_of(plan_.subnets, &HostSubnet::isRouted)) {
    notes << Tr::tr(
        "On Ethernet, each host port has a /31 of its rail's subnet, with the leaf at "
        "the odd address.");
  }
  if (!std::ranges::all_of(plan_.subnets, &HostSubnet::isRouted))
    notes << Tr::tr("On InfiniBand, each rail is one subnet for IPoIB, and no switch routes.");
  if (!plan_.links.empty()) {
    notes << (plan_.links.front().lower ? Tr::tr("Switches peer by BGP over a /31 on each link.")
                                        : Tr::tr("Switches peer by BGP over unnumbered links."));
  }
  return notes + addressNotes(plan_);
}

Table AddressListing::subnets() const {
  Table table{.columns = {{Tr::tr("Network"), "network"},
                          {Tr::tr("Rail"), "rail"},
                          {Tr::tr("Plane"), "plane"},
                          {Tr::tr("Host ports"), "ports"},
                          {Tr::tr("Subnet"), "subnet"}},
              .key = "subnets"};
  for (const HostSubnet& subnet : plan_.subnets) {
    table.add({networkTerm(subnet.network), Value::count(subnet.rail + 1),
               Value::count(subnet.plane + 1), Value::count(subnet.hosts), subnet.range.text()});
  }
  return table;
}

Table AddressListing::tiers() const {
  Table table{
      .columns = {Tr::tr("Switches"), Tr::tr("Count"), Tr::tr("Loopbacks"), Tr::tr("AS numbers")}};
  const auto groupOf = [&](const SwitchAddress& own) { return fabric_.devices[own.device].group; };
  for (auto first = plan_.switches.begin(); first != plan_.switches.end();) {
    const auto end = std::ranges::upper_bound(plan_.switches, groupOf(*first), {}, groupOf);
    const SwitchAddress& last = *std::prev(end);
    const auto span = [](const QString& from, const QString& to) {
      return from == to ? from : Tr::tr("%1 to %2").arg(from, to);
    };
    table.add({fabric_.groupOf(last.device).name, Value::count(end - first),
               span(dottedAddress(first->loopback), dottedAddress(last.loopback)),
               span(QString::number(first->asNumber), QString::number(last.asNumber))});
    first = end;
  }
  return table;
}

Table AddressListing::switches(int most) const {
  Table table{.columns = {{Tr::tr("Switch"), "name"},
                          {Tr::tr("Network"), "network"},
                          {Tr::tr("AS number"), "as_number"},
                          {Tr::tr("Loopback"), "loopback"},
                          {Tr::tr("Routes to its hosts"), "routes"}},
              .key = "switches"};
  for (const SwitchAddress& own : firstRows(plan_.switches, most)) {
    QStringList routes;
    for (const AddressRange& route : own.hostRoutes) routes << route.text();
    table.add({names_.device(own.device), networkTerm(fabric_.devices[own.device].network),
               asNumberValue(own.asNumber), dottedAddress(own.loopback), routes.join(' ')});
  }
  return table;
}

Table AddressListing::hosts(int most) const {
  Table table{.columns = {{Tr::tr("Host"), "name"},
                          {Tr::tr("Port"), "port"},
                          {Tr::tr("Network"), "network"},
                          {Tr::tr("Rail"), "rail"},
                          {Tr::tr("Plane"), "plane"},
                          {Tr::tr("Address"), "address"},
                          {Tr::tr("Gateway"), "gateway"},
                          {Tr::tr("Switch"), "switch"},
                          {Tr::tr("Switch port"), "switch_port"}},
              .key = "hosts"};
  for (const HostAddress& host : firstRows(plan_.hosts, most)) {
    const Link& link = fabric_.links[host.link];
    const HostSubnet& subnet = plan_.subnets[host.subnet];
    table.add(
        {names_.device((host.isUpper ? link.upper : link.lower).device),
         names_.port(host.link, host.isUpper), networkTerm(subnet.network),
         Value::count(subnet.rail + 1), Value::count(subnet.plane + 1),
         QString(dottedAddress(host.address) + '/' + QString::number(plan_.subnetOf(host).prefix)),
         host.isRouted ? dottedAddress(host.gateway()) : QString(),
         names_.device((host.isUpper ? link.lower : link.upper).device),
         names_.port(host.link, !host.isUpper)});
  }
  return table;
}

Table AddressListing::links(int most) const {
  Table table{.columns = {{Tr::tr("A device"), "a_device"},
                          {Tr::tr("A port"), "a_port"},
                          {Tr::tr("A address"), "a_address"},
                          {Tr::tr("B device"), "b_device"},
                          {Tr::tr("B port"), "b_port"},
                          {Tr::tr("B address"), "b_address"}},
              .key = "links"};
  for (const SwitchLinkAddress& entry : firstRows(plan_.links, most)) {
    const Link& link = fabric_.links[entry.link];
    const auto address = [&](int end) {
      if (entry.lower) return Value(QString(dottedAddress(*entry.lower + end) + "/31"));
      return Value("unnumbered").wordedBy([] { return Tr::tr("Unnumbered"); });
    };
    table.add({names_.device(link.lower.device), names_.lowerPort(entry.link), address(0),
               names_.device(link.upper.device), names_.upperPort(entry.link), address(1)});
  }
  return table;
}

}  // namespace weft

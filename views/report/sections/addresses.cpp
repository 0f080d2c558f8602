#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/addresses/address_results.h"

namespace weft::report {
namespace {

QString fromTo(const QString& first, const QString& last) {
  return first == last ? first : Tr::tr("%1 to %2").arg(first, last);
}

/// Calls `add` with each run of neighbours that have the same key.
template <class Item, class Key, class Add>
void forEachRun(const std::vector<Item>& items, Key keyOf, Add add) {
  for (auto first = items.begin(); first != items.end();) {
    const auto end = std::find_if(first, items.end(),
                                  [&](const Item& item) { return keyOf(item) != keyOf(*first); });
    add(std::span(first, end));
    first = end;
  }
}

Table loopbacksByTier(const std::vector<SwitchAddress>& switches, const Fabric& fabric) {
  Table table{
      .columns = {Tr::tr("Switches"), Tr::tr("Count"), Tr::tr("Loopbacks"), Tr::tr("AS numbers")}};
  const auto tier = [&](const SwitchAddress& own) {
    return tierTitle(fabric.devices[own.device].network, fabric.devices[own.device].role);
  };
  forEachRun(switches, tier, [&](std::span<const SwitchAddress> run) {
    const auto [lowest, highest] = std::ranges::minmax_element(run, {}, &SwitchAddress::loopback);
    table.add({tier(run.front()), Value::count(std::ssize(run)),
               fromTo(dottedAddress(lowest->loopback), dottedAddress(highest->loopback)),
               fromTo(QString::number(lowest->asNumber), QString::number(highest->asNumber))});
  });
  return table;
}

Table subnetsByNetwork(const std::vector<HostSubnet>& subnets) {
  Table table{.columns = {Tr::tr("Network"), Tr::tr("Host ports"), Tr::tr("Number of subnets"),
                          Tr::tr("Addresses")}};
  forEachRun(subnets, std::mem_fn(&HostSubnet::network), [&](std::span<const HostSubnet> run) {
    qint64 hosts = 0;
    for (const HostSubnet& subnet : run) hosts += subnet.hosts;
    table.add({networkTitle(run.front().network), Value::count(hosts),
               Value::count(std::ssize(run)),
               fromTo(run.front().range.text(), run.back().range.text())});
  });
  return table;
}

void writeAddresses(const Source& source, Section& section) {
  const Inventory& inventory = source.inventory();
  std::optional<AddressListing> listing;
  try {
    listing.emplace(source.scenario(), inventory);
  } catch (const InputError&) {
    section.add(
        Paragraph{Tr::tr("The design does not fit the address ranges that were given, so its "
                         "address plan is still to be agreed.")});
    return;
  }
  const auto& plan = listing->plan();
  if (plan.subnets.empty() && plan.switches.empty()) return;
  section.add(Paragraph{paragraphOf(listing->notes())});
  section.add(loopbacksByTier(plan.switches, inventory.fabric));
  section.add(subnetsByNetwork(plan.subnets));
  section.add(Paragraph{
      Tr::tr(
          "A device keeps its addresses as the cluster grows. A separate sheet lists every port."),
      true});
}

const ReportSection addressesSection({ReportPart::Addresses,
                                      QT_TRANSLATE_NOOP("Weft", "Address plan"), 600,
                                      writeAddresses});

}  // namespace
}  // namespace weft::report

#include "model/sizing/effective_value.h"

#include "model/sizing/part_choice.h"

namespace weft {

QString effectiveValue(const SettingSpec& spec, const Scenario& scenario) {
  const Group* leaves = scenario.design.group(sized::leaves);
  if (&spec == &setting::transport && leaves != nullptr &&
      scenario.settings.isSet(setting::switchModel)) {
    if (const auto transport = scenario.catalog.at(leaves->part).transport)
      return nameOf(*transport);
  }
  // So does a named server its GPU.
  if (const Group* servers = scenario.design.group(sized::servers);
      &spec == &setting::gpu && servers != nullptr && !scenario.settings.isSet(spec))
    return scenario.catalog.at(servers->part).server->gpu;
  return scenario.settings.text(spec);
}

std::optional<Balancing> balancingSoldWith(const Design& design, const Catalog& catalog) {
  const auto partOf = [&](Role role) -> const Part* {
    for (const Group& group : design.groups) {
      if (group.network == Network::Compute && group.role == role) return &catalog.at(group.part);
    }
    return nullptr;
  };
  const Part* leaf = partOf(Role::Leaf);
  const Part* server = partOf(Role::Server);
  if (leaf == nullptr || server == nullptr || leaf->transport == Transport::InfiniBand)
    return std::nullopt;
  const Part& nic = catalog.at(server->server->nic);
  const auto sold = enumFromName<Balancing>(leaf->balancing);
  // Packets that adapt arrive out of order, and only the same maker's NIC is built to sort them.
  const bool needsOwnNic = sold == Balancing::Adaptive && fabricPortsOf(*leaf) == nullptr;
  return needsOwnNic && !nic.vendor.isEmpty() && nic.vendor != leaf->vendor ? std::nullopt : sold;
}

}  // namespace weft

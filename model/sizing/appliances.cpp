#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/tr.h"
#include "model/sizing/draft.h"

namespace weft {
namespace {

void addGateways(Draft& draft) {
  for (const auto& [kind, count, model] :
       {std::tuple(PartKind::Firewall, &setting::firewalls, &setting::firewallModel),
        {PartKind::LoadBalancer, &setting::loadBalancers, &setting::loadBalancerModel}}) {
    const int devices = draft.requirements.get(*count);
    if (devices == 0 && !draft.requirements.isSet(*model)) continue;
    // A project's own catalog may be older than these parts.
    if (draft.catalog.ofKind(kind).empty()) {
      for (const Part* part : Catalog::shipped().ofKind(kind)) draft.catalog.add(*part);
    }
    const Part& part = draft.catalog.named(kind, draft.requirements.get(*model));
    if (devices == 0) continue;
    const Group group{{"frontend." + nameOf(kind) + 's'},
                      kind == PartKind::Firewall ? "firewall" : "balancer",
                      Role::Appliance,
                      Network::Frontend,
                      part.id,
                      devices};
    draft.gateways.push_back({{group.id.text + ".links"},
                              group.id,
                              Network::Frontend,
                              devices,
                              2,
                              part.mainBank().portRate});
    draft.add(group, Tr::tr("As many as were asked for. Each passes %1 and holds %2 sessions.")
                         .arg(formatBitRate(part.gateway->throughput),
                              formatCount(part.gateway->sessions)));
  }
}

void addStorageNodes(Draft& draft) {
  const Part& part = storageNodePart(draft);
  const int nodes = storageNodesFor(draft, draft.serversAtLast);
  const Settings& settings = draft.requirements;
  draft.add(Group{sized::storageNodes, "storage", Role::Storage, Network::Storage, part.id, nodes},
            settings.isSet(setting::storageNodes)
                ? Tr::tr("The number of storage nodes is pinned.")
                : Tr::tr("One node for every %1 GPUs, and at least two; an assumption.")
                      .arg(formatCount(settings.get(setting::gpusPerStorageNode))));
  draft.countsNow[sized::storageNodes] = storageNodesFor(draft, draft.serversNow);
  draft.storageNodes.push_back({{"storage.node-links"},
                                sized::storageNodes,
                                Network::Storage,
                                nodes,
                                part.mainBank().cages,
                                part.mainBank().portRate});
}

void addManagementNodes(Draft& draft) {
  constexpr int smallClusterGpus = 256;
  const auto asked = draft.requirements.find(setting::managementNodes);
  const int nodes = asked.value_or(draft.gpus(draft.serversAtLast) > smallClusterGpus ? 4 : 2);
  const Part* part = draft.catalog.find("generic-management-node");
  const auto servers = serverPorts(draft, PortUse::Frontend);
  if (part == nullptr || nodes == 0 || !servers) return;
  const ItemId id{"frontend.management-nodes"};
  draft.add(
      Group{id, "management", Role::Appliance, Network::Frontend, part->id, nodes},
      asked ? Tr::tr("The number of management nodes is pinned.")
            : Tr::tr("A pair of head nodes, and above 256 GPUs a pair for logins; an assumption."));
  const PortBank& bank = part->mainBank();
  const bool slowsDown = servers->rate < bank.portRate && bank.supports(servers->rate);
  draft.managementNodes.push_back({{id.text + ".links"},
                                   id,
                                   Network::Frontend,
                                   nodes,
                                   bank.cages,
                                   slowsDown ? servers->rate : bank.portRate});
}

}  // namespace

int storageNodesFor(const Draft& draft, int servers) {
  const int gpusEach = draft.requirements.get(setting::gpusPerStorageNode);
  return draft.requirements.find(setting::storageNodes)
      .value_or(std::max(2, ceilDiv(draft.gpus(servers), gpusEach)));
}

const Part& storageNodePart(const Draft& draft) {
  return draft.catalog.at("generic-storage-node");
}

void addServices(Draft& draft) {
  if (draft.wants(Network::Storage)) addStorageNodes(draft);
  if (draft.wants(Network::Frontend)) addManagementNodes(draft);
  addGateways(draft);
}

int fabricManagersWanted(const Draft& draft) {
  return draft.requirements.find(setting::fabricManagers)
      .value_or(draft.wants(Network::Frontend) ? 2 : 0);
}

std::optional<GroupLinks> addFabricManagers(Draft& draft, const ItemId& id, const QString& name,
                                            Network network, BitRate rate) {
  const int count = fabricManagersWanted(draft);
  for (const Part* part : draft.catalog.ofKind(PartKind::FabricManager)) {
    if (count == 0 || part->banks.empty() || !part->mainBank().supports(rate)) continue;
    draft.add(Group{id, name, Role::Appliance, network, part->id, count},
              Tr::tr("An InfiniBand network needs a subnet manager, and one that stands by."));
    return GroupLinks{{id.text + ".links"}, id, network, count, part->mainBank().cages, rate};
  }
  return std::nullopt;
}

void addAppliances(Draft& draft) {
  if (const int clocks = draft.requirements.get(setting::timeServers); clocks > 0) {
    draft.add(Group{{"oob.time-servers"},
                    "time",
                    Role::Appliance,
                    Network::OutOfBand,
                    draft.catalog.at("generic-time-server").id,
                    clocks},
              Tr::tr("As many time servers as were asked for."));
  }
  if (const int taps = draft.requirements.get(setting::taps); taps > 0) {
    const Part& broker = draft.catalog.at("generic-packet-broker");
    draft.add(Group{{"oob.packet-brokers"},
                    "broker",
                    Role::Appliance,
                    Network::OutOfBand,
                    broker.id,
                    ceilDiv(2 * taps, std::max(1, broker.capacity))},
              Tr::tr("Each of %1 tapped links needs two ports, and a broker has %2.")
                  .arg(formatCount(taps), formatCount(broker.capacity)));
  }
}

}  // namespace weft

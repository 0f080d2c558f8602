#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/tr.h"
#include "model/sizing/draft.h"

namespace weft {

std::vector<Group> addGateways(Draft& draft) {
  std::vector<Group> groups;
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
    groups.push_back({{"frontend." + nameOf(kind) + 's'},
                      kind == PartKind::Firewall ? "firewall" : "balancer",
                      Role::Appliance,
                      Network::Frontend,
                      part.id,
                      devices});
    draft.add(
        groups.back(),
        Tr::tr("As many as were asked for. Each passes %1 and holds %2 sessions.")
            .arg(formatBitRate(part.gateway->throughput), formatCount(part.gateway->sessions)));
  }
  return groups;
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

#include "simengine/study/segmentation.h"

#include <map>
#include <optional>
#include <set>

#include "model/checks/simulation/failures.h"
#include "model/core/settings/acceptance_settings.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {
namespace {

/// A workload that is to be kept apart from the others.
struct Segment {
  Value name;
  std::vector<int> gpus;
};

std::optional<Meeting> findManagementMeeting(const Cluster& cluster) {
  const Fabric& fabric = *cluster.fabric;
  const auto isManagement = [&](Port port) {
    const PortUse use = fabric.bankOf(port).use;
    return fabric.devices[port.device].network == Network::OutOfBand ||
           use == PortUse::Management || use == PortUse::Console;
  };
  std::vector<int> links;
  for (int i = 0; i < countOf(fabric.links); ++i) {
    // The setting oob-uplinks asks for these, in a VLAN of their own; a note says so.
    const Bundle& bundle = fabric.design.bundles[fabric.links[i].bundle];
    if (bundle.network == Network::Frontend && bundle.id.text.startsWith("oob.uplinks.")) continue;
    if (isManagement(fabric.links[i].lower) != isManagement(fabric.links[i].upper))
      links.push_back(i);
  }
  if (links.empty()) return {};
  return Meeting{{&finding::managementMeetsData,
                  fabric.design.bundles[fabric.links[links.front()].bundle].id,
                  {cluster.linkName(upwards(links.front())), Value::count(countOf(links))}},
                 {{}, links}};
}

std::set<int> linksWithinReach(const Cluster& cluster, const Segment& tenant,
                               const CancelToken& cancel) {
  std::set<int> nics;
  for (const int gpu : tenant.gpus) {
    for (int nic = cluster.nicsOf(gpu).first; nic < cluster.nicsOf(gpu).end(); ++nic)
      nics.insert(nic);
  }
  std::map<int, std::vector<Endpoint>> byRail;  // -1 has all rails
  for (const int nic : nics) {
    for (const int rail : {-1, cluster.nics[nic].rail}) byRail[rail].push_back({nic, 1, 1});
  }
  std::set<int> links;
  Router router(cluster);
  for (const auto& [rail, endpoints] : byRail) {
    router.setOptions({.balancing = Balancing::Spray, .mayPoolLinks = false});
    try {
      router.connectAll(endpoints, 0, cancel);
    } catch (const Unreachable&) {
      continue;  // The rails are not joined, so each is taken alone.
    }
    FlowProblem holder({});
    for (const Share& share : holder.footprint(router.addTransfer(holder, {}))) {
      if (share.resource < cluster.directedLinks()) links.insert(linkOf(share.resource));
    }
    if (rail < 0) break;
  }
  return links;
}

/// Gives each domain, link and switch to the first tenant that uses it.
class TenantClaims {
 public:
  TenantClaims(const Cluster& cluster, const std::vector<Segment>& tenants, Isolation isolation)
      : cluster_(cluster), tenants_(tenants), isolation_(isolation) {}

  std::optional<Meeting> claim(int tenant, const CancelToken& cancel) {
    const Fabric& fabric = *cluster_.fabric;
    std::optional<int> other;
    const auto isTaken = [&](std::map<int, int>& owners, int item) {
      const int owner = owners.try_emplace(item, tenant).first->second;
      if (owner != tenant && !other) other = owner;
      return owner != tenant;
    };
    std::vector<int> devices;
    std::set<int> seen;
    for (const int gpu : tenants_[tenant].gpus) {
      const Server& server = cluster_.serverOf(gpu);
      if (isTaken(domains_, server.domain) && seen.insert(server.device).second)
        devices.push_back(server.device);
    }
    const std::set<int> reach = isolation_ == Isolation::Links || isolation_ == Isolation::Switches
                                    ? linksWithinReach(cluster_, tenants_[tenant], cancel)
                                    : std::set<int>();
    for (const int link : isolation_ == Isolation::Switches ? reach : std::set<int>()) {
      const int device = fabric.links[link].upper.device;
      if (isTaken(switches_, device) && seen.insert(device).second) devices.push_back(device);
    }
    Culprit place;
    for (const int link : reach) {
      if (isTaken(links_, link)) place.links.push_back(link);
    }
    if (!other) return {};
    if (!devices.empty()) place.device = devices.front();
    return Meeting{
        {&finding::tenantsMeet,
         place.device ? fabric.groupOf(*place.device).id
                      : fabric.design.bundles[fabric.links[place.links.front()].bundle].id,
         {Value::count(*other + 1), Value::count(tenant + 1), tenants_[*other].name,
          tenants_[tenant].name,
          place.device ? fabric.deviceName(*place.device)
                       : cluster_.linkName(upwards(place.links.front())),
          Value::count(countOf(devices) + countOf(place.links))}},
        place};
  }

 private:
  const Cluster& cluster_;
  const std::vector<Segment>& tenants_;
  Isolation isolation_;
  std::map<int, int> domains_;
  std::map<int, int> links_;
  std::map<int, int> switches_;
};

}  // namespace

std::vector<Meeting> findMeetings(const Cluster& cluster, const Simulation& simulation,
                                  const Settings& settings, const CancelToken& cancel) {
  std::vector<Meeting> meetings;
  if (settings.get(setting::managementIsolation)) {
    if (auto meeting = findManagementMeeting(cluster)) meetings.push_back(std::move(*meeting));
  }
  const Isolation isolation = settings.get(setting::tenantIsolation);
  if (isolation == Isolation::None || !simulation.training) return meetings;
  std::vector<Segment> tenants;
  for (const Tenant& tenant : simulation.training->tenants) {
    tenants.push_back(
        {tenant.job ? Value(tenant.job->model.name) : Value::phrase(finding::busyTenant),
         tenant.gpus});
  }
  if (simulation.serving && simulation.serving->sharing)
    tenants.push_back({Value::phrase(finding::servingTenant), simulation.serving->plan.gpus});
  TenantClaims claims(cluster, tenants, isolation);
  for (int tenant = 0; tenant < countOf(tenants); ++tenant) {
    if (auto meeting = claims.claim(tenant, cancel)) meetings.push_back(std::move(*meeting));
  }
  return meetings;
}

Findings checkSegmentation(const Cluster& cluster, const Simulation& simulation,
                           const Settings& settings, const CancelToken& cancel) {
  Findings findings;
  for (const Meeting& meeting : findMeetings(cluster, simulation, settings, cancel))
    findings.push_back(meeting.finding);
  return findings;
}

}  // namespace weft

#include "views/results/requirements/values_in_design.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/design/patterns.h"
#include "model/physical/fabric/ports.h"
#include "model/sizing/effective_value.h"
#include "model/sizing/prerequisites.h"
#include "model/sizing/sizing.h"
#include "views/results/requirements/part_table.h"

namespace weft {
namespace {

using Read = std::optional<ValueRead>;

ValueRead numberRead(double number) {
  return {QString::number(number, 'g', 15), {}};
}

class DesignReader {
 public:
  DesignReader(const Scenario& scenario, const Inventory* inventory)
      : scenario_(scenario), design_(scenario.design), inventory_(inventory) {}

  [[nodiscard]] Read ofServers(const SettingSpec& spec) const {
    using namespace setting;
    if (&spec == &gpus || &spec == &servers) {
      double total = 0;
      for (const Group* group : groupsOf(Role::Server)) {
        const Part& part = partOf(*group);
        total += &spec == &gpus ? 1.0 * group->count * part.server->gpus
                                : std::ceil(1.0 * group->count / hostsPerServer(part));
      }
      return numberRead(total);
    }
    if (&spec == &server) return parts(Role::Server);
    const std::vector<const Group*> groups = groupsOf(Role::Server);
    if (groups.empty()) return std::nullopt;
    const Part& part = partOf(*groups.front());
    if (&spec == &gpusPerServer) return numberRead(part.server->gpus);
    if (&spec == &nicsPerServer) return numberRead(part.server->nics);
    if (&spec == &nicRate) return numberRead(inGbps(part.mainBank().portRate));
    if (const auto& traits = scenario_.catalog.at(part.server->gpu).gpu;
        traits && &spec == &scaleUpGpus) {
      return numberRead(
          scaleUpDomainGpus(*traits, part.server->gpus, scenario_.settings.find(scaleUpGpus)));
    }
    if (&spec == &gpu) {
      return named(groups, part.server->gpu, [&](const Group& group) {
        return scenario_.catalog.at(partOf(group).server->gpu).name();
      });
    }
    if (&spec == &nic)
      return named(groups, part.server->nic, [&](const Group& group) { return nicOf(group); });
    return &spec == &rackPower ? drawOfRack(part) : std::nullopt;
  }

  [[nodiscard]] Read ofFabric(const SettingSpec& spec) const {
    using namespace setting;
    if (&spec == &transport) return ValueRead{nameOf(transportInForce(scenario_)), {}};
    if (&spec == &balancing) {
      const auto sold = balancingSoldWith(design_, scenario_.catalog);
      return ValueRead{
          nameOf(balancingInForce(scenario_.settings, transportInForce(scenario_), sold)), {}};
    }
    if (&spec == &switchModel) return parts(Role::Leaf);
    if (&spec == &spineSwitch) return parts(Role::Spine);
    if (&spec == &coreSwitch) return parts(Role::Core);
    if (&spec == &growth && !design_.isSized) return ValueRead{nameOf(GrowthPolicy::AsNeeded), {}};
    if (&spec == &halls) return numberRead(hallsIn(design_));
    if (&spec == &coreRoom && design_.isSized && hallsIn(design_) > 1)
      return ValueRead{design_.hasCoreRoom ? "yes" : "no", {}};
    const std::vector<const Group*> leaves = groupsOf(Role::Leaf);
    if (leaves.empty()) return std::nullopt;
    if (&spec == &vendor) {
      const QString maker = partOf(*leaves.front()).vendor;
      return maker.isEmpty() ? ValueRead{"generic", Tr::tr("Generic")} : ValueRead{maker, {}};
    }
    if (&spec == &oversubscription) return ratio(Role::Leaf, Role::Spine);
    if (&spec == &coreOversubscription) return ratio(Role::Spine, Role::Core);
    if (&spec == &spines) return numberRead(devicesIn(groupsOf(Role::Spine)));
    if (&spec == &tiers)
      return numberRead(groupsOf(Role::Spine).empty() ? 1 : groupsOf(Role::Core).empty() ? 2 : 3);
    return ofLinks(spec);
  }

  [[nodiscard]] Read ofSideNetworks(const SettingSpec& spec) const {
    using namespace setting;
    if (&spec == &storageSwitch) return parts(Role::Leaf, Network::Storage);
    if (&spec == &frontendSwitch) return parts(Role::Leaf, Network::Frontend);
    if (&spec == &storageNodes) return numberRead(devicesOfKind(PartKind::Storage));
    if (&spec == &managementNodes) return numberRead(devicesOfKind(PartKind::ManagementNode));
    if (&spec != &networks) return std::nullopt;
    QStringList present = allNames<Network>();
    present.removeIf(
        [&](const QString& name) { return !hasNetwork(scenario_, *enumFromName<Network>(name)); });
    return ValueRead{present.join(','), {}};
  }

 private:
  [[nodiscard]] const Part& partOf(const Group& group) const {
    return scenario_.catalog.at(group.part);
  }

  /// The largest first.
  [[nodiscard]] std::vector<const Group*> groupsOf(Role role,
                                                   Network network = Network::Compute) const {
    std::vector<const Group*> groups;
    for (const Group& group : design_.groups) {
      if (group.role == role && group.network == network) groups.push_back(&group);
    }
    std::ranges::stable_sort(groups, std::greater(), &Group::count);
    return groups;
  }

  static int devicesIn(const std::vector<const Group*>& groups) {
    int devices = 0;
    for (const Group* group : groups) devices += group->count;
    return devices;
  }

  [[nodiscard]] int devicesOfKind(PartKind kind) const {
    int devices = 0;
    for (const Group& group : design_.groups)
      devices += partOf(group).kind == kind ? group.count : 0;
    return devices;
  }

  /// The compute links from these devices to the tier above.
  [[nodiscard]] const Bundle* linksUpFrom(const Group& group) const {
    for (const Bundle& bundle : design_.bundles) {
      if (bundle.lower == group.id && bundle.network == Network::Compute &&
          tierOf(design_.group(bundle.upper)->role) > tierOf(group.role))
        return &bundle;
    }
    return nullptr;
  }

  /// A mixed design names all that it has, and is no one value.
  template <class Name>
  static ValueRead named(const std::vector<const Group*>& groups, const QString& id, Name name) {
    constexpr int mostNamed = 3;
    QStringList names;
    QStringList seen;
    for (const Group* group : groups) {
      if (seen.contains(group->part)) continue;
      seen << group->part;
      names << name(*group);
    }
    names.removeDuplicates();
    return {names.size() == 1 ? id : QString(),
            names.mid(0, mostNamed).join("; ") + (names.size() > mostNamed ? "; …" : "")};
  }

  [[nodiscard]] Read parts(Role role, Network network = Network::Compute) const {
    if (design_.groups.empty()) return std::nullopt;
    const std::vector<const Group*> groups = groupsOf(role, network);
    if (groups.empty()) return ValueRead{{}, Tr::tr("None")};
    return named(groups, groups.front()->part,
                 [&](const Group& group) { return soldName(partOf(group)); });
  }

  /// With the links that it runs here, as in "ConnectX-8, 2 × 400G".
  [[nodiscard]] QString nicOf(const Group& servers) const {
    const Part& server = partOf(servers);
    const Part& nic = scenario_.catalog.at(server.server->nic);
    const Bundle* bundle = linksUpFrom(servers);
    const auto rate =
        bundle != nullptr ? linkRate(design_, scenario_.catalog, *bundle) : std::nullopt;
    if (!rate) return catalogText(nic.model);
    const auto links =
        static_cast<int>(linksAskedFor(design_, *bundle) / servers.count) / server.server->nics;
    return (nic.vendor.isEmpty() ? Tr::tr("Generic") : catalogText(nic.model)) + ", " +
           (links > 1 ? formatCount(links) + "\u00a0×\u00a0" : QString()) + formatPortRate(*rate);
  }

  /// A rack-scale system is given what it needs, unless the user has stated a limit.
  [[nodiscard]] Read drawOfRack(const Part& server) const {
    if (scenario_.settings.isSet(setting::rackPower) ||
        (!server.server->rack && !server.isWholeRack))
      return std::nullopt;
    Watts most;
    if (inventory_ != nullptr) {
      for (const Rack& rack : inventory_->facility.racks) most = std::max(most, rack.load);
    }
    return ValueRead{{}, most > Watts() ? formatPower(most) : Tr::tr("As needed")};
  }

  /// On the worst switch of the lower tier.
  [[nodiscard]] Read ratio(Role lower, Role upper) const {
    if (groupsOf(upper).empty())
      return ValueRead{{}, upper == Role::Spine ? Tr::tr("No spines") : Tr::tr("No cores")};
    // Until the links are counted, sizing is taken at its word.
    if (design_.isSized && (inventory_ == nullptr || inventory_->fabric.design != design_))
      return std::nullopt;
    if (inventory_ == nullptr) return ValueRead{{}, "…"};
    double worst = 0;
    for (int index = 0; const Group& group : inventory_->fabric.design.groups) {
      const GroupUsage& usage = inventory_->usage[index++];
      if (group.role == lower && group.network == Network::Compute)
        worst = std::max(worst, usage.oversubscription.value_or(0));
    }
    if (worst == 0) return ValueRead{{}, Tr::tr("Not linked")};
    // A leaf that is not full yet has a ratio such as 0.188:1, which nobody would ask for.
    return ValueRead{QString::number(worst, 'g', 3),
                     worst < 1 ? Tr::tr("Non-blocking") : QString()};
  }

  [[nodiscard]] Read ofLinks(const SettingSpec& spec) const {
    using namespace setting;
    const bool isAbove = &spec == &uplinkRate || &spec == &spinePorts;
    const std::vector<const Group*> lowers = groupsOf(isAbove ? Role::Leaf : Role::Server);
    const Bundle* bundle = lowers.empty() ? nullptr : linksUpFrom(*lowers.front());
    if (bundle == nullptr) return std::nullopt;
    if (&spec == &planes) return numberRead(bundle->planes);
    if (&spec == &wiring && (!design_.isSized || bundle->pins.contains(Pin::Pattern))) {
      if (bundle->pattern == Pattern::Rail) return ValueRead{nameOf(Wiring::Rail), {}};
      if (bundle->pattern == Pattern::TopOfRack) return ValueRead{nameOf(Wiring::TopOfRack), {}};
      return ValueRead{{}, patternTitle(bundle->pattern)};
    }
    if (!isAbove && &spec != &switchPorts) return std::nullopt;
    const auto rate = linkRate(design_, scenario_.catalog, *bundle);
    if (!rate) return std::nullopt;
    return numberRead(&spec == &uplinkRate
                          ? inGbps(*rate)
                          : partOf(*design_.group(bundle->upper)).mainBank().ports(*rate));
  }

  const Scenario& scenario_;
  const Design& design_;
  const Inventory* inventory_;
};

}  // namespace

std::optional<int> gpusOfRackSystem(const Scenario& scenario) {
  for (const Group& group : scenario.design.groups) {
    if (group.role != Role::Server) continue;
    const Part& part = scenario.catalog.at(group.part);
    if (part.server->rack || part.isWholeRack) return part.server->gpus * hostsPerServer(part);
  }
  return std::nullopt;
}

std::optional<ValueRead> valueInDesign(const SettingSpec& spec, const Scenario& scenario,
                                       const Inventory* inventory) {
  if (isSharedByVariants(spec.topic)) return std::nullopt;
  const DesignReader reader(scenario, inventory);
  if (Read read = reader.ofServers(spec)) return read;
  if (Read read = reader.ofFabric(spec)) return read;
  return reader.ofSideNetworks(spec);
}

}  // namespace weft

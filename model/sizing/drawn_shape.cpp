#include "model/sizing/drawn_shape.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include <boost/pending/disjoint_sets.hpp>

#include "model/core/integers.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/design/link_rate.h"
#include "model/design/patterns.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

class ShapeReader {
 public:
  ShapeReader(const Design& design, const Catalog& catalog) : design_(design), catalog_(catalog) {
    for (const Group& group : design.groups) {
      if (group.network != Network::Compute) continue;
      first_[group.id] = countOf(devices_);
      devices_.resize(devices_.size() + group.count, {&group});
    }
    joined_ = boost::disjoint_sets_with_storage<>(devices_.size());
  }

  DrawnShape read() {
    countGroups();
    for (const Bundle& bundle : design_.bundles) {
      if (bundle.network == Network::Compute && first_.contains(bundle.lower) &&
          first_.contains(bundle.upper))
        lay(bundle);
    }
    if (serverLinks_.empty()) return shape_;
    readSwitches();
    readWiring();
    return shape_;
  }

 private:
  struct Tally {
    const Group* group = nullptr;
    BitRate down;
    BitRate up;  ///< or across
    int links = 0;
    int servers = 0;
  };

  void countGroups() {
    std::set<Role> roles;
    for (const Group& group : design_.groups) {
      if (group.network != Network::Compute) continue;
      shape_.isRegular &= roles.insert(group.role).second;
      if (group.role == Role::Spine) shape_.spines += group.count;
      if (group.role != Role::Server) continue;
      const Part& part = catalog_.at(group.part);
      shape_.gpus += group.count * part.server->gpus;
      shape_.servers += ceilDiv(group.count, hostsPerServer(part));
    }
  }

  void lay(const Bundle& bundle) {
    const auto rate = linkRate(design_, catalog_, bundle);
    if (!rate) return;
    const Group& lower = *design_.group(bundle.lower);
    const Group& upper = *design_.group(bundle.upper);
    const int rise = tierOf(upper.role) - tierOf(lower.role);
    const bool isPair = lower.id == upper.id && isSwitch(lower.role) && shape_.spines == 0;
    shape_.isRegular &= rise == 1 || isPair;
    const bool isOfServers = lower.role == Role::Server && isSwitch(upper.role);
    if (isOfServers) shape_.serverRate = std::max(shape_.serverRate, *rate);
    if (lower.role == Role::Leaf) shape_.uplinkRate = std::max(shape_.uplinkRate, *rate);
    const int firstLower = first_[lower.id];
    const int firstUpper = first_[upper.id];
    const int ports = catalog_.at(upper.part).ports(PortUse::Data, *rate);
    layLinks(
        design_, bundle, [&](int ordinal) { return devices_[firstUpper + ordinal].links < ports; },
        [&](DevicePair pair) {
          const int from = firstLower + pair.lower;
          const int to = firstUpper + pair.upper;
          (rise < 0 ? devices_[from].down : devices_[from].up) += *rate;
          (rise > 0 ? devices_[to].down : devices_[to].up) += *rate;
          ++devices_[from].links;
          ++devices_[to].links;
          if (isOfServers) serverLinks_.emplace_back(from, to);
          if (isSwitch(lower.role) && isSwitch(upper.role)) joined_.union_set(from, to);
        });
  }

  void readSwitches() {
    std::set<std::size_t> fabrics;
    for (int i = 0; i < countOf(devices_); ++i) {
      const auto& [group, down, up, links, servers] = devices_[i];
      shape_.isRegular &= up == devices_[first_[group->id]].up;
      if (!isSwitch(group->role) || links == 0) continue;
      shape_.tiers = std::max(shape_.tiers, tierOf(group->role));
      fabrics.insert(joined_.find_set(i));
      const bool isLeaf = group->role == Role::Leaf;
      if (isLeaf) shape_.downOfLeaves[group->id] = std::max(shape_.downOfLeaves[group->id], down);
      if (down == BitRate() || up == BitRate() || group->role == Role::Core) continue;
      auto& worst = isLeaf ? shape_.oversubscription : shape_.coreOversubscription;
      worst = std::max(worst.value_or(0), down / up);
    }
    shape_.fabrics = countOf(fabrics);
  }

  void readWiring() {
    std::ranges::sort(serverLinks_);
    serverLinks_.erase(std::unique(serverLinks_.begin(), serverLinks_.end()), serverLinks_.end());
    const Group& servers = *mainGroup(design_, catalog_, Network::Compute, Role::Server);
    std::vector<int> leavesReached(devices_.size());
    int reached = 1;
    int links = 1;
    int hosts = 0;
    for (const auto& [server, leaf] : serverLinks_) {
      hosts = std::max(hosts, ++devices_[leaf].servers);
      if (devices_[server].group != &servers) continue;
      reached = std::max(reached, ++leavesReached[server]);
      links = std::max(links, devices_[server].links);
    }
    const Part& part = catalog_.at(servers.part);
    const int nics = std::max(1, part.mainBank().ports(part.mainBank().portRate));
    shape_.planes = static_cast<int>(std::bit_floor(static_cast<unsigned>(
        std::clamp(links / nics, 1, static_cast<int>(setting::planes.most)))));
    shape_.serversPerLeaf = hosts / hostsPerServer(part);
    const int inPlane = std::max(1, reached / shape_.planes);
    const int rails = part.server->rails > 0 ? part.server->rails : nics;
    shape_.railsPerLeaf = std::max(1, rails / inPlane);
    const Block* block = design_.block(servers.block);
    const bool sharesRack =
        block != nullptr && block->enclosure == Enclosure::Rack && !part.server->rack;
    if (inPlane == 1) {
      shape_.wiring = Wiring::TopOfRack;
    } else if (shape_.fabrics >= reached) {
      shape_.wiring = Wiring::RailOnly;
    } else if (inPlane == 2 && sharesRack) {
      shape_.wiring = Wiring::LeafPair;
    }
  }

  const Design& design_;
  const Catalog& catalog_;
  DrawnShape shape_;
  std::map<ItemId, int> first_;
  std::vector<Tally> devices_;
  std::vector<std::pair<int, int>> serverLinks_;
  boost::disjoint_sets_with_storage<> joined_;
};

void setWithinRange(Settings& settings, const SettingSpec& spec, double value) {
  settings.set(spec, QString::number(std::clamp(value, spec.least, spec.most), 'g', 12));
}

/// Rounded up, so that sizing for it takes no uplink more than the drawing has.
void setRatio(Settings& settings, const SettingSpec& spec, std::optional<double> ratio) {
  if (ratio) setWithinRange(settings, spec, std::ceil(*ratio * 1e4 - 1e-6) / 1e4);
}

/// Its model, where that leads back to it.
QString nameInSettings(const Part& part, const Catalog& catalog) {
  const bool isAlone = std::ranges::count(catalog.ofKind(part.kind), part.model, &Part::model) == 1;
  return isAlone ? part.model : part.id;
}

void readServers(Settings& values, const Scenario& scenario, const DrawnShape& shape) {
  const Catalog& catalog = scenario.catalog;
  const Part& part =
      catalog.at(mainGroup(scenario.design, catalog, Network::Compute, Role::Server)->part);
  const Part* unfitted = catalog.find(part.id.section('+', 0, 0));
  const bool isFitted = unfitted != nullptr && unfitted->server;
  setWithinRange(values, setting::gpus, shape.gpus);
  setWithinRange(values, setting::servers, shape.servers);
  values.set(setting::server, nameInSettings(isFitted ? *unfitted : part, catalog));
  values.set(setting::gpu, nameInSettings(catalog.at(part.server->gpu), catalog));
  values.set(setting::nic, nameInSettings(catalog.at(part.server->nic), catalog));
  setWithinRange(values, setting::gpusPerServer, part.server->gpus);
  setWithinRange(values, setting::nicsPerServer, part.server->nics);
  setWithinRange(values, setting::nicRate, inGbps(part.mainBank().portRate));
}

void readFabric(Settings& values, const Scenario& scenario, const DrawnShape& shape) {
  // Two leaves to a server are a pair, and are rails that share leaves, too.
  const bool isPair = scenario.settings.get(setting::wiring) == Wiring::LeafPair &&
                      shape.wiring == Wiring::Rail &&
                      2 * shape.railsPerLeaf == values.get(setting::nicsPerServer);
  values.set(setting::wiring, nameOf(isPair ? Wiring::LeafPair : shape.wiring));
  setWithinRange(values, setting::planes, shape.planes);
  if (values.get(setting::wiring) == Wiring::Rail)
    setWithinRange(values, setting::railsPerLeaf, shape.railsPerLeaf);
  if (shape.serversPerLeaf > 0)
    setWithinRange(values, setting::serversPerLeaf, shape.serversPerLeaf);
  setRatio(values, setting::oversubscription, shape.oversubscription);
  if (shape.tiers == 3) setRatio(values, setting::coreOversubscription, shape.coreOversubscription);
  if (shape.tiers == 2) setWithinRange(values, setting::spines, shape.spines);
  if (shape.tiers > 1) setWithinRange(values, setting::tiers, shape.tiers);
  if (shape.uplinkRate > BitRate())
    setWithinRange(values, setting::uplinkRate, inGbps(shape.uplinkRate));
}

void readSwitchModels(Settings& values, const Scenario& scenario) {
  using enum Network;
  const Catalog& catalog = scenario.catalog;
  for (const auto& [spec, network, role] : {std::tuple(&setting::switchModel, Compute, Role::Leaf),
                                            {&setting::spineSwitch, Compute, Role::Spine},
                                            {&setting::coreSwitch, Compute, Role::Core},
                                            {&setting::storageSwitch, Storage, Role::Leaf},
                                            {&setting::frontendSwitch, Frontend, Role::Leaf}}) {
    const Group* group = mainGroup(scenario.design, catalog, network, role);
    if (group == nullptr) continue;
    const Part& part = catalog.at(group->part);
    values.set(*spec, nameInSettings(part, catalog));
    if (spec != &setting::switchModel) continue;
    values.set(setting::vendor, part.vendor.isEmpty() ? "generic" : part.vendor);
    values.set(setting::transport, nameOf(part.transport.value_or(Transport::Roce)));
  }
}

void readOtherNetworks(Settings& values, const Scenario& scenario) {
  const Design& design = scenario.design;
  QStringList networks{nameOf(Network::Compute)};
  for (const Group& group : design.groups) {
    if (group.role != Role::Appliance) networks << nameOf(group.network);
  }
  values.set(setting::networks, networks.join(','));
  if (const Group* nodes = mainGroup(design, scenario.catalog, Network::Storage, Role::Storage))
    setWithinRange(values, setting::storageNodes, nodes->count);
  for (const Block& block : design.blocks) {
    if (block.enclosure == Enclosure::Room)
      setWithinRange(values, setting::halls, design.instancesOf(block.id));
  }
}

}  // namespace

bool isDrawing(const Design& design) {
  return !design.isSized && std::ranges::any_of(design.groups, [](const Group& group) {
    return group.role == Role::Server && group.network == Network::Compute;
  });
}

const Group* mainGroup(const Design& design, const Catalog& catalog, Network network, Role role) {
  const Group* largest = nullptr;
  for (const Group& group : design.groups) {
    if (group.network == network && group.role == role &&
        catalog.at(group.part).kind != PartKind::ConsoleServer &&
        (largest == nullptr || group.count > largest->count))
      largest = &group;
  }
  return largest;
}

DrawnShape shapeOf(const Design& design, const Catalog& catalog) {
  return ShapeReader(design, catalog).read();
}

Settings requirementsOfDrawing(const Scenario& scenario) {
  Settings values;
  if (!isDrawing(scenario.design)) return values;
  const DrawnShape shape = shapeOf(scenario.design, scenario.catalog);
  readServers(values, scenario, shape);
  readSwitchModels(values, scenario);
  if (shape.tiers > 0) readFabric(values, scenario, shape);
  readOtherNetworks(values, scenario);
  return values;
}

}  // namespace weft

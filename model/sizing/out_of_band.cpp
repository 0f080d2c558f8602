#include <cmath>
#include <map>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/tr.h"
#include "model/sizing/draft.h"
#include "model/sizing/out_of_band_aggregation.h"
#include "model/sizing/part_choice.h"
#include "model/sizing/rack_limits.h"

namespace weft {
namespace {

using GroupsByBlock = std::map<ItemId, std::vector<Group>>;

int cagesOfUse(const Part& part, PortUse use) {
  int cages = 0;
  for (const PortBank& bank : part.banks) cages += bank.use == use ? bank.cages : 0;
  return cages;
}

class OutOfBandSizer {
 public:
  explicit OutOfBandSizer(Draft& draft)
      : draft_(draft),
        design_(draft.design),
        limits_(RackLimits::of(draft.requirements)),
        access_(chooseManagementSwitch(draft)),
        console_(draft.catalog.at("generic-console-server")) {}

  void size() {
    GroupsByBlock managed = gathered(PortUse::Management, access_.mainBank().cages);
    addSwitchesOfRacks(managed);
    const bool fitsInRacks = managed.contains({}) && fitsOnSwitchesOfRacks(managed.at({}));
    topAccess_ = accessId(fitsInRacks ? sized::rack : ItemId{});
    for (const auto& [block, groups] : managed) {
      if (!fitsInRacks) addAccessSwitches(block, groups);
    }
    addAggregation();
    if (draft_.requirements.get(setting::consoles)) {
      for (const auto& [block, groups] : gathered(PortUse::Console, console_.mainBank().cages))
        addConsoleServers(block, groups, managed);
    }
    for (const auto& [block, groups] : managed) addManagementLinks(block, groups);
  }

 private:
  static QString placeName(const ItemId& block) { return block.isNull() ? "top" : block.text; }
  static ItemId accessId(const ItemId& block) { return {"oob.access." + placeName(block)}; }

  [[nodiscard]] ItemId accessOf(const ItemId& block) const {
    return block.isNull() ? topAccess_ : accessId(block);
  }

  /// A site that the front end's few leaves can serve is so small that copper reaches across it.
  [[nodiscard]] bool isSmallSite() const { return !draft_.outOfBandUplinksTo.isNull(); }

  [[nodiscard]] const RackSystem* managedRack() const {
    const auto& rack = draft_.server->server->rack;
    return rack && rack->managementSwitches > 0 ? &*rack : nullptr;
  }

  /// A rack-scale system comes with the switches for its own trays.
  void addSwitchesOfRacks(GroupsByBlock& managed) {
    const RackSystem* rack = managedRack();
    if (rack == nullptr) return;
    managed.erase(sized::rack);
    draft_.add(
        Group{accessId(sized::rack), "oob-rack", Role::Leaf, Network::OutOfBand,
              rack->managementSwitch, rack->managementSwitches * design_.instancesOf(sized::rack),
              sized::rack, rack->managementSwitches},
        Tr::tr("Each %1 has %2 inside, which also serve its scale-up switches and power shelves.")
            .arg(rack->model, formatCount(rack->managementSwitches)));
    const int ports = cagesOfUse(*draft_.server, PortUse::Management);
    if (ports == 0) return;
    draft_.add(Bundle{{"oob.links." + sized::servers.text},
                      sized::servers,
                      accessId(sized::rack),
                      Network::OutOfBand,
                      Pattern::Spread,
                      ports},
               Tr::tr("Management ports on each device: %1.").arg(ports));
  }

  [[nodiscard]] bool fitsOnSwitchesOfRacks(const std::vector<Group>& groups) const {
    const RackSystem* rack = managedRack();
    if (rack == nullptr || !isSmallSite()) return false;
    const int switches = design_.group(accessId(sized::rack))->count;
    const int own = rack->hosts * cagesOfUse(*draft_.server, PortUse::Management) +
                    RackContents::of(*rack, draft_.catalog).managementPorts;
    const int spare = draft_.catalog.at(rack->managementSwitch).mainBank().cages -
                      ceilDiv(own, rack->managementSwitches);
    int onFullest = 1;  // a console server
    for (const Group& group : groups)
      onFullest += ceilDiv(portsIn({group}, {}, PortUse::Management), switches);
    return onFullest <= spare &&
           portsIn(groups, {}, PortUse::Management) + pdusIn(groups, {}) + 2 <= spare * switches;
  }

  [[nodiscard]] int devicesIn(const Group& group, const ItemId& block) const {
    return std::min(group.count, design_.devicesPerInstance(group, block));
  }

  [[nodiscard]] int portsIn(const std::vector<Group>& groups, const ItemId& block,
                            PortUse use) const {
    int ports = 0;
    for (const Group& group : groups)
      ports += devicesIn(group, block) * cagesOfUse(draft_.catalog.at(group.part), use);
    return ports;
  }

  /// Devices are served in their own block, which keeps the copper short. A block that would fill
  /// less than half a switch is served in the next larger one, but never from another room.
  [[nodiscard]] GroupsByBlock gathered(PortUse use, int portsEach) const {
    GroupsByBlock byBlock;
    for (const Group& group : design_.groups) {
      // The consoles of a rack's own switches stay inside it.
      if (group.block == sized::rack && isSwitch(group.role)) continue;
      if (cagesOfUse(draft_.catalog.at(group.part), use) > 0) byBlock[group.block].push_back(group);
    }
    for (auto block = design_.blocks.rbegin(); block != design_.blocks.rend(); ++block) {
      const auto found = byBlock.find(block->id);
      if (found == byBlock.end() || block->enclosure == Enclosure::Room) continue;
      if (block->id == sized::rack && use == PortUse::Management && managedRack() != nullptr)
        continue;
      const bool isAlone = design_.instancesOf(block->id) == 1 || isSmallSite();
      if (!isAlone && 2 * portsIn(found->second, block->id, use) >= portsEach) continue;
      std::ranges::copy(found->second, std::back_inserter(byBlock[block->parent]));
      byBlock.erase(found);
    }
    return byBlock;
  }

  /// The racks are not packed yet, so this errs on the high side.
  [[nodiscard]] int pdusIn(const std::vector<Group>& groups, const ItemId& block) const {
    int pdus = limits_.pdusFor(Watts());
    Watts otherLoad;
    int otherUnits = 0;
    for (const Group& group : groups) {
      const Part& part = draft_.catalog.at(group.part);
      if (part.isWholeRack || (part.server && part.server->rack)) continue;
      if (isSmallSite() && group.role != Role::Server) {
        // They all stand together, and so share racks.
        otherLoad += plannedDraw(part) * group.count;
        otherUnits += part.rackUnits * group.count;
        continue;
      }
      const int each = limits_.fitting(part, isSwitch(group.role) ? managementDraw : Watts(),
                                       isSwitch(group.role) ? managementUnits : 0);
      const int devices = devicesIn(group, block);
      const int perRack =
          design_.block(sized::pod)->enclosure == Enclosure::Rack && group.id == sized::servers
              ? std::min(each, group.perBlock)
              : each;
      const bool isAlone = group.id == sized::servers &&
                           design_.bundle(sized::serverLinks)->pattern == Pattern::Rail &&
                           group.perBlock > 4 * each;
      const Watts load = isAlone ? plannedDraw(part) * each + managementDraw
                                 : std::max(limits_.load(), plannedDraw(part));
      pdus += ceilDiv(devices, perRack) * limits_.pdusFor(load);
      // Pods this small have no switches of their own, and may take their leaves into a rack.
      if (isAlone && block != sized::pod && !isSmallSite())
        pdus += (ceilDiv(devices, group.perBlock) - 1) * limits_.pdusFor(Watts());
    }
    const int sharedRacks = std::max(static_cast<int>(std::ceil(otherLoad / limits_.load())),
                                     ceilDiv(otherUnits, limits_.units));
    return pdus + sharedRacks * limits_.pdusFor(limits_.load());
  }

  /// The last place of this phase gets the switches that its devices of today fill.
  void trimAccessSwitches(const ItemId& block, std::vector<Group> groups, int switches,
                          int consoleServers) {
    const Group& servers = *design_.group(sized::servers);
    const int fullPlaces =
        block.isNull() ? 0 : (draft_.serversNow - 1) / design_.devicesPerInstance(servers, block);
    for (Group& group : groups)
      group.count = std::max(0, draft_.countNow(group) - fullPlaces * devicesIn(group, block));
    const int ports =
        portsIn(groups, block, PortUse::Management) + pdusIn(groups, block) + consoleServers;
    draft_.countsNow[accessId(block)] =
        fullPlaces * switches + std::min(switches, ceilDiv(ports, access_.mainBank().cages));
  }

  void addAccessSwitches(const ItemId& block, const std::vector<Group>& groups) {
    const int devicePorts = portsIn(groups, block, PortUse::Management);
    const int ports = access_.mainBank().cages;
    const int pdus = pdusIn(groups, block);
    // Console servers are counted for every switch that might stand in this block.
    int consoles = ceilDiv(devicePorts + pdus, ports) + 2;
    for (const Group& group : design_.groups) {
      if (isSwitch(group.role) &&
          (block.isNull() || design_.devicesPerInstance(group, block) < group.count ||
           group.block == block))
        consoles += devicesIn(group, block);
    }
    const int consoleServers = ceilDiv(consoles, console_.mainBank().cages) + 1;
    const int switches = ceilDiv(devicePorts + pdus + consoleServers, ports);
    if (draft_.grows()) trimAccessSwitches(block, groups, switches, consoleServers);
    draft_.add(Group{accessId(block), "oob-" + placeName(block), Role::Leaf, Network::OutOfBand,
                     access_.id, switches * design_.instancesOf(block), block, switches},
               Tr::tr("%1 management ports, with up to %2 kept for PDUs and %3 for console "
                      "servers, fill %4 switches of %5 ports in each place.")
                   .arg(formatCount(devicePorts), formatCount(pdus), formatCount(consoleServers),
                        formatCount(switches), formatCount(ports)));
  }

  void addAggregation() {
    std::vector<ItemId> access;
    int switches = 0;
    for (const Group& group : design_.groups) {
      if (group.network != Network::OutOfBand || group.role != Role::Leaf) continue;
      access.push_back(group.id);
      switches += group.count;
    }
    if (switches < 2) return;
    const BitRate rate = access_.banks.at(1).portRate;
    if (switches <= draft_.outOfBandUplinked) {
      for (const ItemId& lower : access) {
        draft_.add(Bundle{{"oob.uplinks." + lower.text},
                          lower,
                          draft_.outOfBandUplinksTo,
                          Network::Frontend,
                          Pattern::Spread,
                          2,
                          rate},
                   Tr::tr("Each has two links to the front end, in a VLAN of their own."));
      }
      return;
    }
    if (switches == 2 && access.size() == 1 && !draft_.grows() &&
        (design_.group(access.front())->block.isNull() || managedRack() != nullptr)) {
      draft_.add(Bundle{{"oob.peer-links"},
                        access.front(),
                        access.front(),
                        Network::OutOfBand,
                        Pattern::Mesh,
                        2,
                        rate},
                 Tr::tr("Two switches are joined directly."));
      return;
    }
    addOutOfBandAggregation(draft_, access, access_);
  }

  void addConsoleServers(const ItemId& block, const std::vector<Group>& groups,
                         const GroupsByBlock& managed) {
    const int consoles = portsIn(groups, block, PortUse::Console);
    const int servers = ceilDiv(consoles, console_.mainBank().cages);
    const ItemId id{"oob.consoles." + placeName(block)};
    draft_.add(Group{id, "console-" + placeName(block), Role::Leaf, Network::OutOfBand, console_.id,
                     servers * design_.instancesOf(block), block, servers},
               Tr::tr("%1 consoles in each place, and %2 on a console server.")
                   .arg(formatCount(consoles), formatCount(console_.mainBank().cages)));
    for (const Group& group : groups) {
      draft_.add(
          Bundle{{"oob.serial." + group.id.text}, group.id, id, Network::OutOfBand, Pattern::Fill},
          Tr::tr("Every switch has a serial console."));
    }
    draft_.add(Bundle{{"oob.links." + id.text},
                      id,
                      accessOf(nearestServed(block, managed)),
                      Network::OutOfBand,
                      Pattern::Spread,
                      1,
                      gbps(1)},
               Tr::tr("Every console server has one link."));
  }

  /// The block itself if it has access switches, else one around it, else the pods inside it.
  [[nodiscard]] ItemId nearestServed(const ItemId& block, const GroupsByBlock& managed) const {
    ItemId at = block;
    while (!managed.contains(at) && !at.isNull() && design_.block(at)->enclosure != Enclosure::Room)
      at = design_.block(at)->parent;
    if (managed.contains(at)) return at;
    return managed.contains(sized::pod) || managedRack() == nullptr ? sized::pod : sized::rack;
  }

  /// Servers come last, so that more of them move no other cable.
  void addManagementLinks(const ItemId& block, std::vector<Group> groups) {
    std::ranges::stable_partition(groups, [](const Group& group) {
      return isSwitch(group.role) || group.role == Role::Appliance;
    });
    // A lone pair shares the servers, so that neither switch is left with PDUs alone.
    const bool isInRacks = accessOf(block) == accessId(sized::rack) && block.isNull();
    const bool isLonePair =
        block.isNull() && design_.group(accessOf(block))->count == 2 && !draft_.grows();
    if (isLonePair)
      std::ranges::stable_partition(groups,
                                    [](const Group& group) { return group.role == Role::Server; });
    for (const Group& group : groups) {
      const Pattern pattern =
          isInRacks || (isLonePair && group.role == Role::Server) ? Pattern::Spread : Pattern::Fill;
      const int ports = cagesOfUse(draft_.catalog.at(group.part), PortUse::Management);
      draft_.add(Bundle{{"oob.links." + group.id.text},
                        group.id,
                        accessOf(block),
                        Network::OutOfBand,
                        pattern,
                        ports},
                 Tr::tr("Management ports on each device: %1.").arg(ports));
    }
  }

  Draft& draft_;
  const Design& design_;
  RackLimits limits_;
  const Part& access_;
  const Part& console_;
  ItemId topAccess_;  ///< the switches of what is in no block
};

}  // namespace

void addOutOfBandNetwork(Draft& draft) {
  OutOfBandSizer(draft).size();
}

}  // namespace weft

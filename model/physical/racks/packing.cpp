#include "model/physical/racks/packing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/core/integers.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

struct Bin {
  int room = 0;
  int stand = 0;
  Watts load;
  int units = 0;
  Kilograms weight;
  bool isClosed = false;
  std::vector<int> devices;
};

/// A server rack with the racks of switches that follow it in its row.
struct Stand {
  int serverBin = -1;
  std::vector<int> switchBins;
};

/// When a device is placed. Compute leaves come first among switches, since they gain most from
/// standing by the servers.
namespace turn {
constexpr int servers = 0;
constexpr int computeLeaves = 1;
constexpr int appliances = 2;
constexpr int storageNodes = 3;
constexpr int otherLeaves = 4;
constexpr int spines = 5;
constexpr int cores = 6;
constexpr int managementSwitches = 7;
constexpr int consoleServers = 8;
}  // namespace turn

class Packer {
 public:
  Packer(const Fabric& fabric, const RackLimits& limits)
      : fabric_(fabric), limits_(limits), binOfDevice_(fabric.devices.size(), -1) {
    for (const Group& group : fabric.design.groups)
      drawOfGroup_.push_back(plannedDraw(fabric.catalog.at(group.part)));
    assignRooms();
    listNeighbours();
  }

  Floor pack() {
    std::vector<int> order(fabric_.devices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int device) { return turnOf(fabric_.devices[device]); });
    for (const int device : order) {
      if (fabric_.devices[device].role == Role::Server) {
        placeServer(device);
      } else if (!placeInSystem(device)) {
        placeOther(device);
      }
    }
    for (const std::vector<Stand>& room : rooms_) {
      for (const Stand& stand : room) {
        if (stand.serverBin >= 0) finish(stand.serverBin);
        for (const int bin : stand.switchBins) finish(bin);
      }
    }
    return std::move(floor_);
  }

  /// Parallel to the floor's racks.
  [[nodiscard]] const std::vector<Watts>& loads() const { return loads_; }

 private:
  static bool isManagement(const Device& device) {
    return device.network == Network::OutOfBand && device.role == Role::Leaf;
  }

  static int turnOf(const Device& device) {
    switch (device.role) {
      case Role::Server:
        return turn::servers;
      case Role::Appliance:
        return turn::appliances;
      case Role::Storage:
        return turn::storageNodes;
      case Role::Leaf:
        if (device.network == Network::Compute) return turn::computeLeaves;
        if (!isManagement(device)) return turn::otherLeaves;
        return device.part->kind == PartKind::Switch ? turn::managementSwitches
                                                     : turn::consoleServers;
      case Role::Spine:
        return turn::spines;
      case Role::Core:
        return turn::cores;
    }
    return turn::cores;
  }

  [[nodiscard]] int instanceIn(const Group& group, int ordinal, const Block& outer) const {
    int instance = group.instanceOf(ordinal);
    for (const Block* at = fabric_.design.block(group.block); at != &outer;
         at = fabric_.design.block(at->parent))
      instance /= at->perParent;
    return instance;
  }

  [[nodiscard]] const Block* enclosing(const Group& group, Enclosure kind) const {
    const Block* at = fabric_.design.block(group.block);
    while (at != nullptr && at->enclosure != kind) at = fabric_.design.block(at->parent);
    return at;
  }

  void assignRooms() {
    int halls = 0;
    for (const Group& group : fabric_.design.groups) {
      const Block* hall = enclosing(group, Enclosure::Room);
      for (int ordinal = 0; ordinal < group.count; ++ordinal) {
        roomOfDevice_.push_back(hall != nullptr ? instanceIn(group, ordinal, *hall) : -1);
        halls = std::max(halls, roomOfDevice_.back() + 1);
      }
    }
    const bool hasOthers =
        std::ranges::count(roomOfDevice_, -1) > 0 && (fabric_.design.hasCoreRoom || halls == 0);
    std::ranges::replace(roomOfDevice_, -1, hasOthers ? halls : 0);
    floor_.hasCoreRoom = hasOthers && halls > 0;
    floor_.rooms = halls + (hasOthers ? 1 : 0);
    rooms_.resize(floor_.rooms);
  }

  /// Out-of-band switches look at all their links; the others at their own network's.
  void listNeighbours() {
    neighbours_.resize(fabric_.devices.size());
    const auto note = [&](int device, int peer, Network network) {
      const Device& self = fabric_.devices[device];
      if (isSwitch(self.role) && self.network == network &&
          roomOfDevice_[device] == roomOfDevice_[peer] &&
          turnOf(fabric_.devices[peer]) < turnOf(self))
        neighbours_[device].push_back(peer);
    };
    for (const Link& link : fabric_.links) {
      note(link.lower.device, link.upper.device, link.network);
      note(link.upper.device, link.lower.device, link.network);
    }
  }

  bool tryBin(int index, int device, bool keepsManagementRoom = false) {
    if (index < 0) return false;
    Bin& bin = bins_[index];
    const Part& part = *fabric_.devices[device].part;
    const Watts draw = drawOfGroup_[fabric_.devices[device].group];
    const bool fits =
        !bin.isClosed && !part.isWholeRack &&
        bin.load + draw + (keepsManagementRoom ? managementDraw : Watts()) <= limits_.load() &&
        bin.units + part.rackUnits + (keepsManagementRoom ? managementUnits : 0) <= limits_.units &&
        bin.weight + part.weight <= limits_.weight;
    if (!fits && !bin.devices.empty()) return false;
    putInto(index, device);
    return true;
  }

  void putInto(int index, int device) {
    Bin& bin = bins_[index];
    const Part& part = *fabric_.devices[device].part;
    bin.load += drawOfGroup_[fabric_.devices[device].group];
    bin.units += part.rackUnits;
    bin.weight += part.weight;
    bin.isClosed |= part.isWholeRack;
    bin.devices.push_back(device);
    binOfDevice_[device] = index;
  }

  int openBin(int device, int stand) {
    bins_.push_back({roomOfDevice_[device], stand});
    tryBin(countOf(bins_) - 1, device);
    return countOf(bins_) - 1;
  }

  void placeServer(int device) {
    std::vector<Stand>& room = rooms_[roomOfDevice_[device]];
    const Group& group = fabric_.groupOf(device);
    const int ordinal = fabric_.devices[device].ordinal;
    const bool startsRack = ordinal > 0 && enclosing(group, Enclosure::Rack) != nullptr &&
                            group.instanceOf(ordinal) != group.instanceOf(ordinal - 1);
    if (const auto& system = fabric_.devices[device].part->server->rack) {
      if (ordinal % system->hosts == 0 || startsRack || room.empty()) {
        room.push_back({openBin(device, countOf(room))});
      } else {
        putInto(room.back().serverBin, device);
      }
      bins_[room.back().serverBin].isClosed = true;
      return;
    }
    if (room.empty() || startsRack || !tryBin(room.back().serverBin, device))
      room.push_back({openBin(device, countOf(room))});
  }

  /// What shares a block with the trays of a rack-scale system stands in their rack.
  bool placeInSystem(int device) {
    const Group& group = fabric_.groupOf(device);
    if (group.block != sized::rack) return false;
    const std::vector<Group>& groups = fabric_.design.groups;
    const auto hosts = std::ranges::find_if(groups, [](const Group& other) {
      return other.role == Role::Server && other.block == sized::rack;
    });
    if (hosts == groups.end()) return false;
    const IndexRange trays = fabric_.devicesOf(hosts->id);
    const int tray =
        group.instanceOf(fabric_.devices[device].ordinal) * fabric_.groupOf(trays.first).perBlock;
    if (tray >= trays.count) return false;
    putInto(binOfDevice_[trays.first + tray], device);
    return true;
  }

  void placeOther(int device) {
    std::vector<Stand>& room = rooms_[roomOfDevice_[device]];
    if (room.empty()) room.emplace_back();
    const Device& self = fabric_.devices[device];
    std::vector<int>& peers = neighbours_[device];
    int stand = (countOf(room) - 1) / 2;
    bool joinsServers =
        room.size() <= 2 || (self.role == Role::Leaf && self.network != Network::Compute);
    const bool isCentral =
        tierOf(self.role) > tierOf(Role::Leaf) && fabric_.groupOf(device).block.isNull();
    if (peers.empty() && isManagement(self) && self.ordinal > 0 &&
        roomOfDevice_[device - 1] == roomOfDevice_[device])
      peers.push_back(device - 1);
    if (!peers.empty() && !isCentral) {
      std::ranges::sort(peers, {}, [&](int peer) {
        return std::pair(bins_[binOfDevice_[peer]].stand, binOfDevice_[peer]);
      });
      const int middle = binOfDevice_[peers[(peers.size() - 1) / 2]];
      stand = bins_[middle].stand;
      constexpr int mostRacksUnderTop = 4;
      joinsServers |=
          self.role == Role::Leaf && self.network == Network::Compute &&
          bins_[binOfDevice_[peers.back()]].stand - bins_[binOfDevice_[peers.front()]].stand <
              mostRacksUnderTop;
      if (isManagement(self) && (tryBin(middle, device) || tryNeighboursOf(middle, device))) return;
    }
    if (!tryNear(room, stand, device, joinsServers))
      room[stand].switchBins.push_back(openBin(device, stand));
  }

  /// Racks that were opened one after another for the same stand are side by side.
  bool tryNeighboursOf(int bin, int device) {
    return std::ranges::any_of(std::array{1, -1, 2, -2}, [&](int step) {
      const int other = bin + step;
      return other >= 0 && other < countOf(bins_) && bins_[other].room == bins_[bin].room &&
             bins_[other].stand == bins_[bin].stand && tryBin(other, device);
    });
  }

  bool tryNear(const std::vector<Stand>& room, int stand, int device, bool joinsServers) {
    for (const bool amongServers : {true, false}) {
      for (const int at : {stand, stand + 1, stand - 1, stand + 2, stand - 2}) {
        if (at < 0 || at >= countOf(room)) continue;
        if (amongServers
                ? joinsServers && tryBin(room[at].serverBin, device)
                : !room[at].switchBins.empty() && tryBin(room[at].switchBins.back(), device,
                                                         !isManagement(fabric_.devices[device])))
          return true;
      }
    }
    return false;
  }

  void finish(int bin) {
    floor_.racks.push_back({.room = bins_[bin].room, .devices = std::move(bins_[bin].devices)});
    loads_.push_back(bins_[bin].load);
  }

  const Fabric& fabric_;
  RackLimits limits_;
  std::vector<Watts> drawOfGroup_;
  std::vector<int> roomOfDevice_;
  std::vector<int> binOfDevice_;
  std::vector<std::vector<int>> neighbours_;
  std::vector<Bin> bins_;
  std::vector<std::vector<Stand>> rooms_;
  std::vector<Watts> loads_;
  Floor floor_;
};

/// A drawn or imported design has no halls of its own, so its racks fill one room after another.
void splitByPower(Floor& floor, const std::vector<Watts>& loads, Watts roomLimit) {
  Watts load;
  for (int i = 0; i < countOf(floor.racks); ++i) {
    if (i > 0 && load + loads[i] > roomLimit) {
      ++floor.rooms;
      load = Watts();
    }
    load += loads[i];
    floor.racks[i].room = floor.rooms - 1;
  }
}

/// Rows snake, so that neighbours in the order stay close. A large room has several bays of rows
/// side by side, and comes out about square.
void layRows(std::span<PackedRack> racks) {
  constexpr int fewestPerRow = 16;
  constexpr int mostPerRow = 32;
  constexpr int aisleBetweenBays = 2;
  const double shape = rowPitch / rackPitch;
  const int perRow =
      std::clamp(static_cast<int>(std::sqrt(countOf(racks) * shape)), fewestPerRow, mostPerRow);
  const int rows = ceilDiv(countOf(racks), perRow);
  const int bays = std::max(1, static_cast<int>(std::sqrt(rows * shape / perRow)));
  const int rowsPerBay = ceilDiv(rows, bays);
  for (int i = 0; i < countOf(racks); ++i) {
    const int run = i / perRow;
    const int bay = run / rowsPerBay;
    racks[i].row = bay % 2 == 0 ? run % rowsPerBay : rowsPerBay - 1 - run % rowsPerBay;
    racks[i].column =
        bay * (perRow + aisleBetweenBays) + (run % 2 == 0 ? i % perRow : perRow - 1 - i % perRow);
  }
}

}  // namespace

Floor packFloor(const Fabric& fabric, const Settings& settings) {
  Packer packer(fabric, RackLimits::of(settings));
  Floor floor = packer.pack();
  const auto roomLimit = settings.find(setting::roomPower);
  if (roomLimit && floor.rooms == 1 && !fabric.design.isSized)
    splitByPower(floor, packer.loads(), *roomLimit);
  for (auto first = floor.racks.begin(); first != floor.racks.end();) {
    const auto end = std::find_if(first, floor.racks.end(),
                                  [&](const PackedRack& rack) { return rack.room != first->room; });
    layRows({first, end});
    first = end;
  }
  return floor;
}

}  // namespace weft

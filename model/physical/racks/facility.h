#pragma once

#include "model/core/value.h"
#include "model/physical/fabric/fabric.h"
#include "model/sizing/rack_limits.h"

namespace weft {

struct Rack {
  int room = 0;
  int row = 0;
  int column = 0;
  int unitsUsed = 0;
  Watts load;    ///< its devices, and their optics once addMediaLoads() has run
  QString name;  ///< "A01", or with several rooms "H2-A01"; the same in every phase of growth
  int units = 0;
  Kilograms weight;
  int pdus = 0;
  std::vector<int> devices;            ///< from the bottom up
  const RackSystem* system = nullptr;  ///< if it is one; its contents count in load, units, weight
  Watts plannedLoad;                   ///< after growth, with a module in every cage
};

struct Room {
  Value name;  ///< a term: programs see "2" or "core-room", and people "Hall 2" or "Core room"
  int racks = 0;
  int servers = 0;
  Watts load;
};

struct RackSlot {
  int rack = 0;
  int lowestUnit = 0;  ///< from 0
};

/// The network port of one PDU.
struct PduLink {
  int rack = 0;
  int number = 0;            ///< in its rack, from 0
  std::optional<Port> port;  ///< on an out-of-band switch; empty if none in reach is free
  Metres length;
};

/// Where every device stands, and so how long every link is. The canvas has no say in it.
struct Facility {
  int rooms = 0;
  std::vector<Rack> racks;
  std::vector<RackSlot> slotOfDevice;
  std::vector<Metres> lengthOfLink;  ///< with slack, rounded up to a length that is sold
  std::vector<Room> roomDetails;     ///< one for each of `rooms`
  RackLimits limits;
  Metres trunkLength;                ///< between any two rooms, of which the core room is one
  std::vector<Metres> cordOfDevice;  ///< to its room's patch panels; empty in a single room
  std::vector<PduLink> pduLinks;     ///< empty without an out-of-band network

  [[nodiscard]] const Rack& rackOf(int device) const { return racks[slotOfDevice[device].rack]; }
  [[nodiscard]] int roomOf(int device) const { return rackOf(device).room; }
  [[nodiscard]] bool crossesRooms(const Link& link) const {
    return roomOf(link.lower.device) != roomOf(link.upper.device);
  }
  /// Empty for -1, which stands for the whole site.
  [[nodiscard]] QString roomName(int room) const {
    return room < 0 ? QString() : roomDetails[room].name.text();
  }
  [[nodiscard]] Watts loadLimitOf(const Rack& rack) const {
    return rack.system != nullptr ? limits.statedLoad.value_or(rack.plannedLoad) : limits.load();
  }
  [[nodiscard]] Kilograms weightLimitOf(const Rack& rack) const {
    return rack.system != nullptr ? limits.statedWeight.value_or(rack.weight) : limits.weight;
  }
  [[nodiscard]] bool isOverloaded(const Rack& rack) const {
    return rack.load > loadLimitOf(rack) || rack.unitsUsed > rack.units ||
           rack.weight > weightLimitOf(rack);
  }
};

/// Usual dimensions of a data hall; no source states them.
inline constexpr Metres rackPitch(0.6);
inline constexpr Metres rowPitch(3.0);

Facility layOutFacility(const Fabric& fabric, const Settings& settings);

/// As if all rooms stood wall to wall, to measure by experiment what their distance costs.
Facility withoutTrunks(Facility facility, const Fabric& fabric);

/// The next length that is sold.
Metres stockLength(Metres run);
/// "A" to "Z", then "AA".
QString rowName(int row);

/// Puts the device into the rack at that place, which may be an empty one.
void moveDevice(Design& design, const RackMove& move);

/// From names such as "leaf-3" and "H2-B07". Throws InputError.
RackMove moveNamed(const Fabric& fabric, const Facility& facility, const QString& device,
                   const QString& rack);

}  // namespace weft

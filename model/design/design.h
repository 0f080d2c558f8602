#pragma once

#include <optional>
#include <set>
#include <vector>

#include <QString>

#include "model/core/enum_names.h"
#include "model/core/network.h"
#include "model/core/quantity.h"

namespace weft {

/// The permanent name of a block, group or bundle, unique within a design. Sizing uses fixed ones
/// such as "compute.spines"; drawn items get "drawn.1" and so on.
struct ItemId {
  QString text;

  [[nodiscard]] bool isNull() const { return text.isEmpty(); }
  [[nodiscard]] bool isDrawn() const { return text.startsWith("drawn."); }
  bool operator==(const ItemId&) const = default;
  bool operator<(const ItemId& other) const { return text < other.text; }
};

QString networkTitle(Network network);

/// What a device does in its network. A Server always has GPUs.
enum class Role { Appliance, Storage, Server, Leaf, Spine, Core };
constexpr auto enumNames(Role /*unused*/) {
  return std::array{"appliance", "storage", "server", "leaf", "spine", "core"};
}
/// The tiers of switches from a host up to this role: 0 for every host, 1 for a leaf.
constexpr int tierOf(Role role) {
  switch (role) {
    case Role::Appliance:
    case Role::Storage:
    case Role::Server:
      return 0;
    case Role::Leaf:
      return 1;
    case Role::Spine:
      return 2;
    case Role::Core:
      return 3;
  }
  return 0;
}
constexpr bool isSwitch(Role role) {
  return tierOf(role) > 0;
}
QString roleTitle(Role role);

/// How a bundle's links are laid. Projects store these, so a pattern never changes its meaning.
enum class Pattern {
  Rail,       ///< link j of each lower device goes to the upper device of rail j
  TopOfRack,  ///< all links of a lower device go to one upper device; neighbours share it
  Mesh,       ///< `links` between every lower and every upper device
  Spread,     ///< each lower device's links are dealt to the upper devices in turn
  Stripe,     ///< lower device i of every block goes to the i-th share of the upper devices
  Fill,       ///< each link takes the first upper device that has a free port
  Explicit,   ///< the listed pairs
};
constexpr auto enumNames(Pattern /*unused*/) {
  return std::array{"rail", "tor", "mesh", "spread", "stripe", "fill", "explicit"};
}
QString patternTitle(Pattern pattern);

/// A field of a sized item that was edited by hand, and so survives sizing.
enum class Pin { Name, Part, Count, Role, Pattern, Links, Rate };
constexpr auto enumNames(Pin /*unused*/) {
  return std::array{"name", "part", "count", "role", "pattern", "links", "rate"};
}

/// What an instance of a block is on the floor.
enum class Enclosure { None, Rack, Room };
constexpr auto enumNames(Enclosure /*unused*/) {
  return std::array{"none", "rack", "room"};
}

/// A unit that repeats, such as a pod. It has as many instances as its groups fill.
struct Block {
  ItemId id;
  QString name;
  ItemId parent;
  int perParent = 1;  ///< instances in each instance of the parent
  Enclosure enclosure = Enclosure::None;

  bool operator==(const Block&) const = default;
};

/// Identical devices. A device is (group, ordinal).
struct Group {
  ItemId id;
  QString name;  ///< devices are called name-1, name-2 and so on
  Role role = Role::Leaf;
  Network network = Network::Compute;
  QString part;
  int count = 1;  ///< in all instances of the block together
  ItemId block;
  int perBlock = 1;  ///< devices in each instance; the last may have fewer
  std::set<Pin> pins;
  /// Set on a device that was broken out of a group: the one instance of `block` that holds it.
  std::optional<int> instance;
  int planned = 0;  ///< the count after growth; wiring and floor keep places for the rest

  [[nodiscard]] int places() const { return planned > count ? planned : count; }

  [[nodiscard]] QString deviceName(int ordinal) const {
    return instance && count == 1 ? name : name + '-' + QString::number(ordinal + 1);
  }
  /// Devices in each instance of its own block.
  [[nodiscard]] int perInstance() const { return block.isNull() || instance ? count : perBlock; }
  [[nodiscard]] int instanceOf(int ordinal) const {
    return instance.value_or(ordinal / perInstance());
  }
  bool operator==(const Group&) const = default;
};

/// A place on a device for one link, all from 0.
struct CagePlace {
  std::int16_t bank = 0;
  std::int16_t cage = 0;
  std::int16_t lane = 0;

  bool operator==(const CagePlace&) const = default;
};

struct DevicePair {
  int lower = 0;  ///< ordinals
  int upper = 0;
  /// Which NIC of the lower device, a server, takes the link. Empty: the next that is free.
  std::optional<int> nic;
  /// As an imported file named them. Empty, or if the device lacks it: the next that is free.
  std::optional<CagePlace> lowerPort;
  std::optional<CagePlace> upperPort;

  bool operator==(const DevicePair&) const = default;
};

/// Links between two groups, or inside one. The pattern is laid once in each instance of the
/// innermost block that holds both.
struct Bundle {
  ItemId id;
  ItemId lower;
  ItemId upper;
  Network network = Network::Compute;
  Pattern pattern = Pattern::Mesh;
  int links = 1;                  ///< for each lower device; in a mesh, for each pair
  std::optional<BitRate> rate;    ///< empty: the fastest that both ends run
  std::vector<DevicePair> pairs;  ///< for Pattern::Explicit
  std::set<Pin> pins;
  /// Separate fabrics, each with its own copy of the pattern. Each has an equal share, in order, of
  /// the switches in every block; a server's links go to them in turn.
  int planes = 1;
  bool takesLastCages = false;  ///< of the lower devices, so that growth renames no port
  /// Chosen by hand: a part id, or a name from mediaClasses(). Empty follows the setting.
  QString media;
  /// In a stripe, the lower devices after which the shares repeat; zero for those of a block.
  int stripes = 0;

  bool operator==(const Bundle&) const = default;
};

/// A device that was put into a rack by hand.
struct RackMove {
  ItemId group;
  int ordinal = 0;
  int room = 0;
  int row = 0;
  int column = 0;

  bool operator==(const RackMove&) const = default;
};

struct StatedPlace {
  RackMove rack;
  int lowestUnit = 0;  ///< from 0

  bool operator==(const StatedPlace&) const = default;
};

/// The length of the links between two devices.
struct StatedRun {
  int lower = 0;  ///< indices into StatedFloor::places
  int upper = 0;
  Metres length;

  bool operator==(const StatedRun&) const = default;
};

/// Where an imported file had its devices. A place outlasts its device, and is then ignored.
struct StatedFloor {
  std::vector<StatedPlace> places;
  std::vector<StatedRun> runs;  ///< only those that the places do not explain
  std::optional<int> coreRoom;

  bool operator==(const StatedFloor&) const = default;
};

/// What the architect means: small, whether it was sized, drawn or imported.
struct Design {
  std::vector<Block> blocks;
  std::vector<Group> groups;
  std::vector<Bundle> bundles;  ///< they take ports in this order
  bool isSized = false;         ///< whether it follows the requirements
  std::set<ItemId> deleted;     ///< sized items that were removed by hand
  int lastDrawnNumber = 0;
  std::vector<RackMove> moves;
  bool hasCoreRoom = true;  ///< for what is in no room's block; otherwise that is in the first room
  StatedFloor floor;

  [[nodiscard]] const Block* block(const ItemId& id) const;
  [[nodiscard]] const Group* group(const ItemId& id) const;
  [[nodiscard]] const Bundle* bundle(const ItemId& id) const;
  Group* group(const ItemId& id);
  Bundle* bundle(const ItemId& id);
  ItemId newId() { return {"drawn." + QString::number(++lastDrawnNumber)}; }

  /// How many of the group's devices one instance of `scope` holds: all, for the null scope.
  [[nodiscard]] int devicesPerInstance(const Group& member, const ItemId& scope) const;
  /// How many instances of the block its groups and inner blocks fill.
  [[nodiscard]] int instancesOf(const ItemId& id) const;
  /// The innermost block that repeats both groups, or null.
  [[nodiscard]] ItemId commonBlock(const Group& a, const Group& b) const;
  /// Whether the group has links up into the out-of-band network.
  [[nodiscard]] bool isManaged(const ItemId& id) const;
  /// Whether the group was in `before` with another part.
  [[nodiscard]] bool hasSwappedPart(const ItemId& id, const Design& before) const;

  bool operator==(const Design&) const = default;
};

}  // namespace weft

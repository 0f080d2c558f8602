#pragma once

#include "model/catalog/catalog.h"
#include "model/core/settings/site_settings.h"

namespace weft {

/// One supply to a rack.
struct Feed {
  double amperes = 0;
  double volts = 0;
  VoltageKind voltageKind = VoltageKind::BetweenLines;
  bool isThreePhase = true;
  double loading = 1;

  /// In volt-amperes, which are watts for supplies that correct their power factor.
  [[nodiscard]] Watts capacity() const;
};

/// What one rack of the site can take.
struct RackLimits {
  Watts power;
  std::optional<Watts> cooling;
  int units = 0;
  Kilograms weight;
  Feed feed;
  bool hasPdus = false;
  /// What the user has stated of the site. A rack-scale system is held to these alone.
  std::optional<Watts> statedLoad;
  std::optional<Kilograms> statedWeight;

  static RackLimits of(const Settings& settings);

  /// The lower of the power and cooling limits.
  [[nodiscard]] Watts load() const { return cooling ? std::min(power, *cooling) : power; }
  /// How many of the part fit beside `other` load and units; at least one.
  [[nodiscard]] int fitting(const Part& part, Watts otherLoad = {}, int otherUnits = 0) const;
  /// On two sides, each of which carries the whole load if the other fails.
  [[nodiscard]] int pdusFor(Watts rackLoad) const;
};

/// What air can take from a rack, where nothing else is stated; an assumption.
inline constexpr Watts airCoolingLimit(45'000);

/// What a rack of switches keeps free for an out-of-band switch and a console server.
inline constexpr Watts managementDraw(300);
inline constexpr int managementUnits = 2;

/// The part's draw with a single-mode module in every cage. Racks are packed by this, since the
/// media can be chosen only once the lengths are known.
Watts plannedDraw(const Part& part);

/// What a rack-scale system holds besides its hosts and management switches.
struct RackContents {
  Watts power;
  Kilograms weight;
  int units = 0;
  int managementPorts = 0;

  static RackContents of(const RackSystem& system, const Catalog& catalog);
};

}  // namespace weft

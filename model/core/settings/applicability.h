#pragma once

#include <optional>

#include "model/core/settings/setting.h"

namespace weft {

/// What a design or its job must have before a setting means anything.
enum class Prerequisite {
  Ethernet,       ///< as the compute network
  InfiniBand,     ///< likewise
  AnyInfiniBand,  ///< in any network
  Rails,
  Cores,
  Storage,
  StorageSwitches,  ///< of its own
  StorageOnCompute,
  Frontend,
  OutOfBand,
  SeveralRooms,
  Growth,
  ThreePhases,
  Experts,
  NumberedLinks,
  Taps,
  Firewalls,
  LoadBalancers,
  Bursts,
  Drafts,
  OwnWorkload,
};

/// Nothing for a setting that always applies.
std::optional<Prerequisite> prerequisiteOf(const SettingSpec& spec);
/// As in "It applies only to an Ethernet fabric."
QString describe(Prerequisite prerequisite);

/// Whether the setting would tell a customer the buying price.
bool isConfidential(const SettingSpec& spec);

}  // namespace weft

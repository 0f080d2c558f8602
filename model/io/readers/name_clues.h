#pragma once

#include "model/design/design.h"

/// What the words that people put into names and labels say about a device.
namespace weft {

struct NameClues {
  std::optional<bool> isServer;
  std::optional<Role> role;
  std::optional<Network> network;
};

NameClues cluesIn(const QString& name);

/// "compute", "Back end", "OOB" and so on.
std::optional<Network> networkNamed(const QString& word);

/// Whether a port is named as on a host ("ens1", "gpu1 mlx5_0") or as on a switch ("swp1"), if
/// either.
std::optional<bool> isHostPort(const QString& port);
bool isManagementPort(const QString& port);

}  // namespace weft

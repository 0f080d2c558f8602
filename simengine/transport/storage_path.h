#pragma once

#include "model/core/settings/settings.h"
#include "model/core/settings/workload_settings.h"

namespace weft {

/// Where storage traffic runs: as `storage-path` says, or else as the design has it. A priority
/// that training has too is no class of its own.
StoragePath storagePathOf(const Settings& settings);

}  // namespace weft

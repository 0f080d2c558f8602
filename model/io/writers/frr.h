#pragma once

#include "model/io/writers/exported.h"

namespace weft {

/// Further files for a switch's folder, by its device.
using SwitchFiles = std::function<std::vector<FileContent>(int device)>;

/// A folder with frr.conf for each switch that routes, and a containerlab file that starts them.
/// Throws NotApplicable if none does, or the address plan cannot be made.
Exported frrFolder(const ExportInput& input, const SwitchFiles& moreFiles);

}  // namespace weft

#pragma once

#include "model/io/writers/exported.h"
#include "model/physical/addresses/fabric_addresses.h"

namespace weft {

/// Throws NotApplicable where planFabricAddresses() throws, so that a full set goes on.
FabricAddresses addressesToExport(const ExportInput& input);
/// What the plan leaves out.
QStringList addressNotes(const FabricAddresses& plan);

/// A row for each subnet, loopback, host port, link between switches and management port.
Exported addressSheet(const ExportInput& input);

}  // namespace weft

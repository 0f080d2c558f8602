#pragma once

#include "model/io/writers/exported.h"

/// The fabric for other people's tools. docs/exports.md says what each holds.
namespace weft {

Exported slurmTopology(const ExportInput& input);
Exported slurmBlocks(const ExportInput& input);
Exported containerlabTopology(const ExportInput& input);
Exported graphvizTopology(const ExportInput& input);
/// Throws NotApplicable if servers differ in their number of GPUs, which SimAI cannot say.
Exported simAiTopology(const ExportInput& input);
/// The lines of SimAI.conf that go with it.
Exported simAiThresholds(const ExportInput& input);

/// Every sheet that an empty NetBox needs, numbered in the order of import.
Exported netBoxFolder(const ExportInput& input);
Exported netBoxRacks(const ExportInput& input);
Exported netBoxDevices(const ExportInput& input);
Exported netBoxInterfaces(const ExportInput& input);
Exported netBoxCables(const ExportInput& input);

}  // namespace weft

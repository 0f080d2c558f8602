#pragma once

#include "model/core/cancel.h"
#include "model/design/project.h"
#include "model/io/import/topology_file.h"

/// File → CablePlan → Design. Every function throws InputError, and changes nothing if it does.
namespace weft {

/// Cleaned and completed, with its wiring faults among the remarks. The catalog, and a speed for
/// links that have none, come from `context`. The file's reading gets the account.
CablePlan readPlan(const TopologyFile& file, const Scenario& context,
                   const CancelToken& cancel = {});

struct Imported {
  CablePlan plan;
  Scenario scenario;  ///< `context` with the design replaced
};

/// The design has exactly the plan's devices and links. Of a project, the baseline is taken as it
/// is, with its own settings; the workload and prices stay those of `context`. `given` has those of
/// the context's settings that were made for this import: each applies, is refused or gets a
/// remark.
Imported importTopology(const TopologyFile& file, const Scenario& context,
                        const CancelToken& cancel = {}, const std::vector<Assignment>& given = {});

/// Adds the scenario as the last variant, under the name or, if that is taken, a numbered one.
void addImportedVariant(Project& project, const QString& name, const Scenario& scenario);

}  // namespace weft

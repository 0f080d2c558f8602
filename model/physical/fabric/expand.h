#pragma once

#include "model/core/cancel.h"
#include "model/design/finding.h"
#include "model/physical/fabric/fabric.h"

namespace weft {

/// Throws InputError if the design is past a limit, or names a part that is missing or of the wrong
/// kind. It takes no time, so edits call it before they are accepted.
void requireExpandable(const Design& design, const Catalog& catalog);

/// Lays every link that has ports at both ends, and adds a finding for those that have not.
Fabric expand(const Design& design, const Catalog& catalog, Findings& findings,
              const CancelToken& cancel = {});

}  // namespace weft

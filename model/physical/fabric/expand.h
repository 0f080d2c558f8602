#pragma once

#include "model/core/cancel.h"
#include "model/design/expandable.h"
#include "model/design/finding.h"
#include "model/physical/fabric/fabric.h"

namespace weft {

/// Lays every link that has ports at both ends, and adds a finding for those that have not.
/// Throws InputError as requireExpandable() does.
Fabric expand(const Design& design, const Catalog& catalog, Findings& findings,
              const CancelToken& cancel = {});

}  // namespace weft

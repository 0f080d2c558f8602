#pragma once

#include "model/catalog/catalog.h"
#include "model/design/design.h"

namespace weft {

/// Throws InputError if the design is past a limit, or names a part that is missing or of the wrong
/// kind. It takes no time, so edits call it before they are accepted.
void requireExpandable(const Design& design, const Catalog& catalog);

}  // namespace weft

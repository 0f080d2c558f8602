#pragma once

#include "model/catalog/part.h"

namespace weft {

/// For a GPU whose file states no family, as in a project of an earlier release. The guess is made
/// once, when the part is read; after that its vendor and model are only text.
GpuSpec withGuessedTraits(GpuSpec gpu, const Part& part);

}  // namespace weft

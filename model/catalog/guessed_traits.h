#pragma once

#include "model/catalog/catalog.h"
#include "model/catalog/part.h"

namespace weft {

/// For a GPU whose file states no family, as in a project of an earlier release. The guess is made
/// once, when the part is read; after that its vendor and model are only text.
GpuSpec withGuessedTraits(GpuSpec gpu, const Part& part);

/// For a GPU whose file states no FP4 peak: that and the speed of attention come from the shipped
/// GPU with its id, or else from one with its family, peak and memory. Every shipped GPU states it.
GpuSpec withLaterTraits(GpuSpec gpu, const Part& part);

/// Adds the shipped GPUs that a stored catalog lacks. No quote has them, so none changes.
void addLaterGpus(Catalog& catalog);

}  // namespace weft

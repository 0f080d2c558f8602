#pragma once

#include "model/catalog/model_shape.h"
#include "model/catalog/part.h"
#include "model/core/settings/settings.h"
#include "simengine/collectives/collective.h"

namespace weft {

/// With the `dispatcher` that is set, or else the one that suits the experts and the GPU.
ExpertRouting expertRoutingOf(const ExpertShape& experts, const GpuSpec& gpu,
                              const Settings& settings);

/// One copy of a token on the wire. If the experts multiply in FP8 or less, DeepEP dispatches in
/// FP8 with a scale for each 128 numbers. All else is in 16 bits.
Bytes tokenBytes(Op op, Dispatcher dispatcher, int hidden, bool multipliesInFp8);

/// The chance that a token has at least one expert on `count` neighbouring ranks of `ranks`,
/// starting at `first`, when every allowed choice is as likely as any other.
double chanceOfVisit(const ExpertRouting& routing, int first, int count, int ranks);

}  // namespace weft

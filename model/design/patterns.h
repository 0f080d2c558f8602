#pragma once

#include <functional>

#include "model/design/design.h"

namespace weft {

/// At most how many links the bundle asks for. It allocates nothing, so limits can be checked
/// first.
double linksAskedFor(const Design& design, const Bundle& bundle);

/// For any pattern but a list.
int linksOfLowerDevice(const Design& design, const Bundle& bundle);

/// Calls `lay` for each link of the bundle, in the order in which they take ports. `hasFreePort`
/// is asked about an upper device by Pattern::Fill alone.
void layLinks(const Design& design, const Bundle& bundle,
              const std::function<bool(int upper)>& hasFreePort,
              const std::function<void(DevicePair)>& lay);

}  // namespace weft

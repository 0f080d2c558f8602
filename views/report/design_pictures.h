#pragma once

#include "views/report/source.h"
#include "views/results/section.h"

namespace weft::report {

/// The drawing of the canvas, with its annotations.
Picture designPicture(const Source& source);
/// One network alone. Its key is the network's name.
Picture networkPicture(const Source& source, Network network);

}  // namespace weft::report

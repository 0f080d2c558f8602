#pragma once

#include "views/report/source.h"

/// These throw Cancelled and InputError; NotApplicable for a design without devices.
namespace weft::report {

/// The need, the design, the bottlenecks, the options and the money. It has no internal figures.
Exported slidesFile(const Source& source);
/// One slide, with the drawing.
Exported drawingSlideFile(const Source& source);
Exported drawioFile(const Source& source);

}  // namespace weft::report

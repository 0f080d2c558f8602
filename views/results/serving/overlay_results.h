#pragma once

#include "simengine/analysis/serving/overlay.h"
#include "views/results/table.h"

/// Measured serving runs beside the prediction.
namespace weft {

Unit unitOf(Reading reading);
/// Each has its stored name as its key.
Metrics readingMetrics(const Readings& readings);
/// Where a run and the design are not alike.
QStringList overlayRemarks(const Overlay& overlay);
/// A row for each reading of each point.
Table overlayTable(const Overlay& overlay);

}  // namespace weft

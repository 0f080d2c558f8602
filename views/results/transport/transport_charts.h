#pragma once

#include "simengine/analysis/transport/tuning.h"
#include "views/results/chart.h"

namespace weft {

/// Of an incast whose senders all start at once.
Chart incastQueueChart(const TransportAnalysis& analysis);
Chart incastRatesChart(const TransportAnalysis& analysis);
/// The settled queue by the number of senders.
Chart envelopeChart(const TransportAnalysis& analysis);
/// The port's rate in the same incast, before and after.
Chart tuningChart(const Tuning& tuning, int senders);

}  // namespace weft

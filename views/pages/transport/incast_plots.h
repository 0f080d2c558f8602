#pragma once

#include "simengine/analysis/transport/transport_analysis.h"
#include "views/widgets/chart_view.h"

namespace weft {

PlotContent queuePlot(const TransportAnalysis& study);
PlotContent ratePlot(const TransportAnalysis& study);
PlotContent envelopePlot(const TransportAnalysis& study);
/// The port's rate in the same incast, under two profiles.
PlotContent tuningPlot(const PortHistory& before, const PortHistory& after);

}  // namespace weft

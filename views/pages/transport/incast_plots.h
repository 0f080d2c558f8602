#pragma once

#include "simengine/transport/transport_study.h"
#include "views/charts/plot.h"

namespace weft {

PlotContent queuePlot(const TransportStudy& study);
PlotContent ratePlot(const TransportStudy& study);
PlotContent envelopePlot(const TransportStudy& study);
/// The port's rate in the same incast, under two profiles.
PlotContent tuningPlot(const PortHistory& before, const PortHistory& after);

}  // namespace weft

#pragma once

#include "simengine/analysis/traffic/collective_curves.h"
#include "simengine/analysis/traffic/flows.h"
#include "views/results/section.h"

/// Collectives and flows, for the Collectives page and for `collective` and `flows`.
namespace weft {

/// A sentence or three on how long it takes.
QString collectiveSummary(const CollectiveCurves& curves);
QString flowsSummary(const TrafficAnalysis& analysis);

/// What was assumed or approximated. Mostly empty, and part of the summaries.
QString expertsNote(const CollectiveBenchmark& benchmark);
QString groupingNote(const TrafficAnalysis& analysis);

Metrics collectiveMetrics(const CollectiveBenchmark& benchmark);
/// A row for each size.
Table collectiveTable(const CollectiveBenchmark& benchmark);
Metrics flowsMetrics(const TrafficAnalysis& analysis);

Metrics flowTimeMetrics(const TrafficDetail& detail);
/// A row's id is its resource.
Table bottleneckTable(const TrafficDetail& detail);
Table watchedLinkTable(const TrafficDetail& detail);

}  // namespace weft

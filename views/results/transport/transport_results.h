#pragma once

#include "simengine/analysis/transport/transport_analysis.h"
#include "views/results/section.h"

/// The transport analysis in words and tables, for the window, the command line and the report.
namespace weft {

QString envelopeSentence(const TransportAnalysis& analysis);
QString deadlockSentence(const TransportAnalysis& analysis);

Table alternativesTable(const TransportAnalysis& analysis);
Table lossTable(const TransportAnalysis& analysis);
/// A row's id is an index into allPortCounters.
Table counterTable(const TransportAnalysis& analysis, PortQueue queue);
/// Those whose pauses reach furthest, and then the fullest. A row's id is its directed link.
Table hotPortTable(const TransportAnalysis& analysis, PortQueue queue, int mostRows);
inline constexpr int hotPortsInBrief = 5;

/// All of these, with the thresholds and the findings.
Section transportSection(const TransportAnalysis& analysis, PortQueue queue);

}  // namespace weft

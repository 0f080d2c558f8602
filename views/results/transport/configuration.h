#pragma once

#include "simengine/analysis/transport/transport_analysis.h"

/// A transport config as files for those who configure the fabric. Both are starting points for
/// validation.
namespace weft {

/// CSV: the thresholds, the classes, and the headroom for each speed and cable length.
QByteArray parameterSheet(const TransportAnalysis& analysis, const TransportConfig& config);
/// The QoS and buffer tables of SONiC's config_db.json, bound to one switch's ports.
QByteArray sonicConfiguration(const TransportAnalysis& analysis, const TransportConfig& config);
/// CSV: a row for each port that counts anything.
QByteArray counterSheet(const TransportAnalysis& analysis);

}  // namespace weft

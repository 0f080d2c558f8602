#pragma once

#include "simengine/analysis/transport/transport_analysis.h"

/// A transport config as files for those who configure the fabric. Both are starting points for
/// validation.
namespace weft {

/// CSV: the thresholds, the classes, and the headroom for each speed and cable length.
QByteArray parameterSheet(const TransportAnalysis& analysis, const TransportConfig& config);
/// The QoS tables and cable lengths of SONiC's config_db.json, for one switch and its links.
/// `givenPorts` are GivenNames::ports.
QByteArray sonicQos(const Inventory& inventory, const TransportConfig& config, int device,
                    std::span<const int> links, const QStringList& givenPorts);
std::vector<std::vector<int>> computeLinksByDevice(const Fabric& fabric);
/// The same for the switch that the thresholds were chosen for.
QByteArray sonicConfiguration(const TransportAnalysis& analysis, const TransportConfig& config);
/// CSV: a row for each port that counts anything.
QByteArray counterSheet(const TransportAnalysis& analysis);

}  // namespace weft

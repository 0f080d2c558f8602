#pragma once

#include "simengine/transport/transport_study.h"

/// A profile as files for those who configure the fabric. Both are starting points for validation.
namespace weft {

/// CSV: the thresholds, the classes, and the headroom for each speed and cable length.
QByteArray parameterSheet(const TransportStudy& study, const TransportProfile& profile);
/// The QoS and buffer tables of SONiC's config_db.json, without the ports' bindings.
QByteArray sonicConfiguration(const TransportStudy& study, const TransportProfile& profile);
/// CSV: a row for each port that counts anything.
QByteArray counterSheet(const TransportStudy& study);

}  // namespace weft

#pragma once

#include <QString>

#include "simengine/analysis/acceptance/rig.h"

namespace weft {

/// What to type on the delivered cluster.

/// nccl-tests or rccl-tests, with one rank for each GPU.
QString collectiveCommand(const TestRig& rig, const Collective& collective);
/// perftest, on the sender. A negative NIC stands for every pair of some pattern.
QString bandwidthCommand(const TestRig& rig, int fromNic = -1, int toNic = -1);
QString latencyCommand(const TestRig& rig, int fromNic, int toNic);
/// As in "server-9 NIC 0 to server-1 NIC 0".
QString pairTitle(const TestRig& rig, const SpanPair& pair);

}  // namespace weft

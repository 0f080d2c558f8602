#pragma once

#include "simengine/collectives/collective.h"
#include "simengine/collectives/communicator.h"

namespace weft {

/// What NCCL 2.30 expects a schedule to take, by the tables and formulas of src/graph/tuning.cc:
/// latency + size / bandwidth. It only ranks schedules. The rates that NCCL's topology search would
/// find are taken from the communicator, the host is taken not to be AMD's, and GPUs that NCCL does
/// not know get Hopper's figures.
Seconds ncclEstimate(const Collective& collective, const Communicator& group, Schedule schedule);

/// The payload that the kernels of a tree between nodes can move, both passes counted, by the same
/// tables.
ByteRate mostTreeRate(const Communicator& group, Protocol protocol);

}  // namespace weft

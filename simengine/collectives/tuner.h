#pragma once

#include "simengine/collectives/collective.h"
#include "simengine/collectives/communicator.h"

namespace weft {

/// The schedules that the cluster's library would consider. NCCL and RCCL settle on one, by their
/// own estimate of its time, which knows nothing of the fabric; MSCCL leaves all that
/// can run, to be tried. Throws InputError for an algorithm that the operation or the hardware
/// lacks.
std::vector<Schedule> candidateSchedules(const Collective& collective,
                                         const Communicator& communicator, Router& router);

}  // namespace weft

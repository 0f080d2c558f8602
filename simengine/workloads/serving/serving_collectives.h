#pragma once

#include <vector>

#include "simengine/collectives/collective.h"
#include "simengine/workloads/serving/serving_traffic.h"

namespace weft {

/// How often a token meets the axis on its way through the pool's model; zero if it has no traffic.
double timesPerPass(const Deployment& plan, const Pool& pool, ServingAxis axis);

/// Collectives that run at once, sized for one token on each replica.
using ServingPhase = std::vector<Collective>;
/// Phases that follow each other.
using ServingExchange = std::vector<ServingPhase>;

/// The ways in which an engine can do an axis's work once, the one for prompts first, and any for
/// steps that only decode last.
std::vector<ServingExchange> exchangesOf(const Deployment& plan, const Pool& pool,
                                         ServingAxis axis);

/// Any prefill replica sends to any decode replica. This many pairings stand for that: together
/// they reach each receiver, and each rail.
int kvShifts(const Deployment& plan);
/// The ways of one pairing. Engines send from NIC to NIC, which is the last. The first relays, for
/// rails that are not joined.
std::vector<ServingExchange> kvTransfersOf(const Deployment& plan, int shift);

}  // namespace weft

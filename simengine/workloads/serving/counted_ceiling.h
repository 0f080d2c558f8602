#pragma once

#include <optional>

#include "simengine/workloads/serving/load_tester.h"

/// Users whose answers are slower ask less often, so a prefill pool keeps up with more of them. A
/// thin fabric gets no credit for that. All functions throw Cancelled.
namespace weft {

/// The same service with ideal switches, and the fastest NICs that its GPUs' PCIe feeds. Empty
/// unless a decode pool's steps cross the fabric.
std::optional<Service> onFullFabric(const Service& drawn, const Cluster& cluster,
                                    const Deployment& plan, const RequestMix& mix,
                                    const Settings& settings, const CancelToken& cancel);

/// The limit if it keeps the target, and else a load a little below it that does.
int mostUsersUpTo(LoadTester& tester, int limit);

/// LoadTester::ceiling(), but no more users than the service holds on the full fabric.
int countedCeiling(LoadTester& tester, const std::optional<Service>& full,
                   const CancelToken& cancel, int guess = 0, double precision = 0);

}  // namespace weft

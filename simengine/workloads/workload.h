#pragma once

#include "simengine/network/link_loads.h"
#include "simengine/workloads/streams.h"

namespace weft {

/// Work that is laid out on GPUs of one cluster, and meets other work only on the fabric.
///
/// An implementation's constructor plans and places it, and its result() has what only that kind of
/// work can tell. The cluster, the scenario and the CancelToken that it is given must outlive it.
/// Its functions throw Unreachable, InputError and Cancelled.
class Workload {
 public:
  Workload() = default;
  Workload(const Workload&) = delete;
  Workload& operator=(const Workload&) = delete;
  virtual ~Workload() = default;

  /// Simulates it, with a neighbour's traffic on the fabric. It replaces the last run's results.
  virtual void run(const Neighbour& beside) = 0;

  /// What it puts on the fabric on average; several threads may ask at once. Work that is paced by
  /// a demand sends at the rate of its last run, and nothing before the first.
  [[nodiscard]] virtual Streams streams(Router& router, const RoutingOptions& options) const = 0;
  /// How many GPUs it keeps from other work.
  [[nodiscard]] virtual int gpusHeld() const = 0;

  /// Whether streams() can hold anything.
  [[nodiscard]] virtual bool crossesFabric() const = 0;
  /// Of the last run.
  [[nodiscard]] virtual const LinkLoads& loads() const = 0;

  /// Its traffic, for another workload to run beside; empty if it has none on the fabric.
  [[nodiscard]] Neighbour asNeighbour() const {
    if (!crossesFabric()) return {};
    return
        [this](Router& router, const RoutingOptions& options) { return streams(router, options); };
  }
};

}  // namespace weft

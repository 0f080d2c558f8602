#pragma once

#include <array>
#include <optional>
#include <vector>

#include "simengine/workloads/serving/deployment.h"
#include "simengine/workloads/streams.h"

namespace weft {

/// `KvTransfer` is the KV cache on its way from a prefill replica to a decode replica.
enum class ServingAxis { Tensor, Expert, Pipeline, KvTransfer };
constexpr auto enumNames(ServingAxis /*unused*/) {
  return std::array{"tensor", "expert", "pipeline", "kv_transfer"};
}

enum class LinkKind { ScaleUp, Pcie, Fabric };
constexpr auto enumNames(LinkKind /*unused*/) {
  return std::array{"scale-up", "pcie", "fabric"};
}

/// One axis's collectives while all of a pool's replicas run them at once, as simulated at several
/// sizes. For experts, a time is that of a dispatch and a combine.
struct AxisTimes {
  ServingAxis axis = ServingAxis::Tensor;
  PoolRole pool = PoolRole::Decode;
  double perPass = 0;          ///< how often a token meets it on its way through the model
  std::vector<Seconds> times;  ///< for 1, 4, 16 … tokens
  bool crossesFabric = false;
  LinkKind wire = LinkKind::ScaleUp;  ///< of the busiest resource
  std::optional<ResourceId> busiest;

  [[nodiscard]] Seconds at(double tokens) const;
};

/// The axes that have traffic. Throws Unreachable and Cancelled.
std::vector<AxisTimes> timeServingAxes(Router& router, const RoutingOptions& options,
                                       const Deployment& plan, const Streams& beside,
                                       const CancelToken& cancel);

/// Of all replicas together.
struct TokenRates {
  double prompt = 0;
  double prefilled = 0;  ///< those of the prompts that no prefix cache has
  double answer = 0;
};

/// What serving puts on the fabric on average.
Streams servingStreams(Router& router, const RoutingOptions& options, const Deployment& plan,
                       TokenRates rates, const CancelToken& cancel);

}  // namespace weft

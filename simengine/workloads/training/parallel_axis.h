#pragma once

#include <array>

#include "simengine/collectives/collective.h"

namespace weft {

/// `ExpertData` keeps the copies of each expert alike, as `Data` does all other weights.
/// `ExpertTensor` joins the GPUs that share an expert.
enum class ParallelAxis { Tensor, Context, Expert, Pipeline, Data, ExpertData, ExpertTensor };
constexpr auto enumNames(ParallelAxis /*unused*/) {
  return std::array{"tensor", "context",     "expert",       "pipeline",
                    "data",   "expert_data", "expert_tensor"};
}

/// Gradients come last, since they meet the traffic of the others.
inline constexpr std::array allAxes{ParallelAxis::Tensor,    ParallelAxis::Context,
                                    ParallelAxis::Expert,    ParallelAxis::ExpertTensor,
                                    ParallelAxis::Pipeline,  ParallelAxis::Data,
                                    ParallelAxis::ExpertData};

template <class T>
struct ByAxis {
  std::array<T, allAxes.size()> values{};

  T& operator[](ParallelAxis axis) { return values.at(static_cast<std::size_t>(axis)); }
  const T& operator[](ParallelAxis axis) const { return values.at(static_cast<std::size_t>(axis)); }
};

/// The collective that all of one axis's communicators run at once, and how often. It stands for
/// the axis's others too: an all-gather and a reduce-scatter load the links alike.
struct AxisTraffic {
  Op op = Op::AllReduce;
  Bytes size;
  int ranks = 1;            ///< of a communicator; with 1 there is no traffic
  int stride = 1;           ///< between the first two of them
  double timesPerStep = 0;  ///< counted in messages of `size`
};

}  // namespace weft

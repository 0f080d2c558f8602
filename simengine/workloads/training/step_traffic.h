#pragma once

#include <array>

#include "simengine/collectives/collective.h"
#include "simengine/workloads/training/job.h"

namespace weft {

/// `ExpertData` keeps the copies of each expert alike, as `Data` does all other weights.
enum class ParallelAxis { Tensor, Context, Expert, Pipeline, Data, ExpertData };
constexpr auto enumNames(ParallelAxis /*unused*/) {
  return std::array{"tensor", "context", "expert", "pipeline", "data", "expert_data"};
}

inline constexpr std::array allAxes{ParallelAxis::Tensor, ParallelAxis::Context,
                                    ParallelAxis::Expert, ParallelAxis::Pipeline,
                                    ParallelAxis::Data,   ParallelAxis::ExpertData};

template <class T>
struct ByAxis {
  std::array<T, allAxes.size()> values{};

  T& operator[](ParallelAxis axis) { return values.at(static_cast<std::size_t>(axis)); }
  const T& operator[](ParallelAxis axis) const { return values.at(static_cast<std::size_t>(axis)); }
};

/// The collective that all of one axis's communicators run at once, and how often. An all-gather
/// and a reduce-scatter load the links alike, so one stands for both.
struct AxisTraffic {
  Op op = Op::AllReduce;
  Bytes size;
  int ranks = 1;            ///< of a communicator; with 1 there is no traffic
  int stride = 1;           ///< between the first two of them
  double perLayer = 0;      ///< for each micro-batch
  int buckets = 1;          ///< that a stage's weights are cut into
  double timesPerStep = 0;  ///< counted in messages of `size`
};

ByAxis<AxisTraffic> stepTraffic(const Job& job);

/// All communicators of the axis, as one Collective::group.
std::vector<Collective> collectivesOf(const Job& job, ParallelAxis axis,
                                      const std::vector<int>& gpuOfRank);

}  // namespace weft

#pragma once

#include <vector>

#include "model/core/settings/collective_settings.h"
#include "model/core/settings/traffic_settings.h"

namespace weft {

enum class Op {
  AllReduce,
  AllGather,
  ReduceScatter,
  AllToAll,
  SendRecv,
  Broadcast,
  Gather,
  Dispatch,
  Combine
};
constexpr auto enumNames(Op /*unused*/) {
  return std::array{"allreduce", "allgather", "reducescatter", "alltoall", "sendrecv",
                    "broadcast", "gather",    "dispatch",      "combine"};
}
/// Tokens go to their experts, or come back from them.
constexpr bool movesTokens(Op op) {
  return op == Op::Dispatch || op == Op::Combine;
}

enum class Algorithm {
  Auto,
  Ring,
  Tree,
  HalvingDoubling,
  Nvls,
  Sharp,
  Direct,
  Pxn,
  Pat,
  Hierarchical,
  DeepEp,
  DeepEpLowLatency
};
constexpr auto enumNames(Algorithm /*unused*/) {
  return std::array{"auto",   "ring", "tree", "halving-doubling", "nvls",   "sharp",
                    "direct", "pxn",  "pat",  "hierarchical",     "deepep", "deepep-low-latency"};
}
/// Besides Auto.
std::vector<Algorithm> algorithmsOf(Op op);

/// How a layer's tokens choose among its routed experts, which lie evenly on the ranks in order.
struct ExpertRouting {
  Dispatcher dispatcher = Dispatcher::AllToAll;
  int experts = 1;
  int chosen = 1;  ///< by each token
  /// The experts form equal groups, and a token chooses within only so many of them.
  int groups = 1;
  int chosenGroups = 1;

  auto operator<=>(const ExpertRouting&) const = default;
};

/// One operation on one communicator. Rank 0 is the root of a broadcast or a gather.
struct Collective {
  Op op = Op::AllReduce;
  Algorithm algorithm = Algorithm::Auto;
  /// As nccl-tests counts it. Of tokens, what a GPU would send with a copy for each chosen expert.
  Bytes size;
  std::vector<int> gpus;  ///< by rank
  /// In a send/receive, the GPU that each rank sends to. If empty, the next rank's, round a ring.
  std::vector<int> receivers;
  std::optional<Protocol> protocol;  ///< empty: as the library chooses
  /// Neighbours in a phase that have the same group all end with the slowest. Their transfers of
  /// equal size are solved as one, which leaves that time as it is.
  std::optional<int> group;
  ExpertRouting experts;  ///< only where tokens move
};

/// How a collective is carried out.
struct Schedule {
  Algorithm algorithm = Algorithm::Ring;
  Protocol protocol = Protocol::Simple;

  auto operator<=>(const Schedule&) const = default;
};

/// What a schedule takes besides moving its bytes.
struct Delay {
  Seconds fixed;
  /// The steps of a ring cannot go faster than this, however small the message; a large one hides
  /// it. The two times blend as a p-norm with p = `sharpness`.
  Seconds floor;
  double sharpness = 1;
  /// Filling a tree's pipeline with whole chunks. A message smaller than that is forwarded whole.
  Seconds fill;

  [[nodiscard]] Seconds after(Seconds transfer) const;
};

struct CollectiveTime {
  Seconds transfer;
  Seconds latency;
  Schedule schedule;
  Delay delay;

  [[nodiscard]] Seconds total() const { return transfer + latency; }
  /// Of the same schedule with `factor` times the bytes.
  [[nodiscard]] CollectiveTime scaled(double factor) const {
    return {transfer * factor, delay.after(transfer * factor), schedule, delay};
  }
};

/// Bus bandwidth over algorithm bandwidth, as nccl-tests defines it.
double busFactor(Op op, int ranks);

}  // namespace weft

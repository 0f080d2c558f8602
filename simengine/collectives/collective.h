#pragma once

#include <vector>

#include "model/base/enum_names.h"
#include "model/units/quantity.h"

namespace weft {

enum class Op { AllReduce, AllGather, ReduceScatter, AllToAll, SendRecv, Broadcast, Gather };
constexpr auto enumNames(Op /*unused*/) {
  return std::array{"allreduce", "allgather", "reducescatter", "alltoall",
                    "sendrecv",  "broadcast", "gather"};
}

enum class Algorithm { Auto, Ring, Tree, HalvingDoubling, Nvls, Sharp, Direct, Pxn };
constexpr auto enumNames(Algorithm /*unused*/) {
  return std::array{"auto", "ring", "tree", "halving-doubling", "nvls", "sharp", "direct", "pxn"};
}

/// One operation on one communicator. In a send/receive, each rank sends to the next, round a ring.
/// Rank 0 is the root of a broadcast or a gather.
struct Collective {
  Op op = Op::AllReduce;
  Algorithm algorithm = Algorithm::Auto;
  Bytes size;             ///< as nccl-tests counts it
  std::vector<int> gpus;  ///< by rank
};

/// Bus bandwidth over algorithm bandwidth, as nccl-tests defines it.
double busFactor(Op op, int ranks);

/// Resolves Auto. Throws InputError for an algorithm that the operation does not have.
Algorithm chooseAlgorithm(const Collective& collective);

}  // namespace weft

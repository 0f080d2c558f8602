#include "simengine/collectives/collective.h"

#include <cmath>

namespace weft {

std::vector<Algorithm> algorithmsOf(Op op) {
  using enum Algorithm;
  if (op == Op::AllReduce) return {Ring, Tree, HalvingDoubling, Nvls, Sharp, Hierarchical};
  if (op == Op::AllGather || op == Op::ReduceScatter)
    return {Ring, HalvingDoubling, Pat, Nvls, Sharp, Hierarchical};
  if (op == Op::Broadcast) return {Ring, Tree};
  if (movesTokens(op)) return {Direct, Pxn, DeepEp, DeepEpLowLatency};
  return {Direct, Pxn};
}

Seconds Delay::after(Seconds transfer) const {
  Seconds delay = fixed;
  if (floor > Seconds())
    delay += floor * std::pow(1 + std::pow(transfer / floor, sharpness), 1 / sharpness) - transfer;
  if (fill > Seconds()) delay += fill * (transfer / (transfer + fill));
  return delay;
}

double busFactor(Op op, int ranks) {
  if (op == Op::SendRecv || op == Op::Broadcast) return 1;
  return (op == Op::AllReduce ? 2.0 : 1.0) * (ranks - 1) / ranks;
}

}  // namespace weft

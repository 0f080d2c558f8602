#include "simengine/collectives/collective.h"

#include "model/base/error.h"
#include "model/base/tr.h"

namespace weft {

double busFactor(Op op, int ranks) {
  if (op == Op::SendRecv || op == Op::Broadcast) return 1;
  return (op == Op::AllReduce ? 2.0 : 1.0) * (ranks - 1) / ranks;
}

Algorithm chooseAlgorithm(const Collective& collective) {
  const bool isPointToPoint = collective.op == Op::AllToAll || collective.op == Op::SendRecv;
  const Algorithm available = isPointToPoint ? Algorithm::Direct : Algorithm::Ring;
  if (collective.algorithm != Algorithm::Auto && collective.algorithm != available) {
    throw InputError(
        Tr::tr("%1 has no algorithm %2; it has %3.")
            .arg(nameOf(collective.op), nameOf(collective.algorithm), nameOf(available)));
  }
  return available;
}

}  // namespace weft

#include "simengine/analysis/acceptance/own_error.h"

#include "model/core/overloaded.h"

namespace weft {

double ownErrorOfCollective(Bytes size, bool isRackScale) {
  if (size < gigabytes(1)) return own_error::smallCollectives;
  return isRackScale ? own_error::acrossTrays : own_error::largeTransfers;
}

double ownErrorOf(const Measurement& measurement) {
  using namespace delivery;
  const auto ofRun = [](const CollectiveRun& run) {
    return ownErrorOfCollective(run.message.size, run.isRackScale);
  };
  return std::visit(Overloaded{[](const PairBandwidth&) { return own_error::onePair; },
                               [](const AllPairs&) { return own_error::largeTransfers; },
                               [](const RandomPairs&) { return own_error::largeTransfers; },
                               [](const Incasts&) { return own_error::largeTransfers; },
                               [](const BesideIncasts&) { return own_error::largeTransfers; },
                               [&](const AllToAll& it) { return ofRun(it.run); },
                               [&](const CollectiveInScope& it) { return ofRun(it.run); },
                               [](const auto&) { return own_error::unchecked; }},
                    measurement);
}

}  // namespace weft

#pragma once

#include <variant>

#include "simengine/analysis/acceptance/check.h"

/// What is measured on the delivered cluster.
namespace weft::delivery {

struct CollectiveRun {
  TestMessage message;
  int ranks = 0;
  Algorithm algorithm = Algorithm::Auto;
  bool isPlaced = false;  ///< its ranks are in the scheduler's order, and that is not the servers'
  bool isRackScale = false;
};

struct GpusOfServer {};
struct LinksUp {};
struct PairInServer {
  CollectiveRun run;
};
struct PairBandwidth {
  Span span = Span::Leaf;
  NicPair nics;
};
struct AllPairs {
  int serversApart = 0;
};
struct AllToAll {
  CollectiveRun run;
};
struct RandomPairs {};
struct Incasts {
  int senders = 0;
};
struct BesideIncasts {};
struct PairLatency {
  Span span = Span::Leaf;
  NicPair nics;
  bool isUnderLoad = false;
};
struct CollectiveInScope {
  CollectiveRun run;
  TestScope scope;
};
struct PauseAfter {
  FailureKind failure;
  CollectiveRun run;
};
struct RestartAfter {
  FailureKind failure;
};
struct SilentAddresses {};

}  // namespace weft::delivery

namespace weft {

using Measurement =
    std::variant<delivery::GpusOfServer, delivery::LinksUp, delivery::PairInServer,
                 delivery::PairBandwidth, delivery::AllPairs, delivery::AllToAll,
                 delivery::RandomPairs, delivery::Incasts, delivery::BesideIncasts,
                 delivery::PairLatency, delivery::CollectiveInScope, delivery::PauseAfter,
                 delivery::RestartAfter, delivery::SilentAddresses>;

/// One row of the contract. A rate is in the unit of its tool: bits for perftest, and bytes for
/// nccl-tests.
struct Procedure {
  Measurement measurement;
  Unit unit = Unit::Count;
  double expected = 0;
  Bound bound = Bound::None;             ///< None: it must be just as expected
  std::optional<double> underWorstSeed;  ///< where paths are hashed

  /// The expected value made worse by the setting's tolerance, or if that is looser, the worst
  /// seed's made worse by Weft's own error.
  [[nodiscard]] double limit(const Settings& settings) const;
};

}  // namespace weft

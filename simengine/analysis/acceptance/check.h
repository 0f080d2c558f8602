#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "model/core/settings/settings.h"
#include "model/design/finding.h"
#include "simengine/analysis/acceptance/cuts.h"
#include "simengine/analysis/acceptance/fairness.h"
#include "simengine/analysis/acceptance/subjects.h"
#include "simengine/analysis/failures/ranking.h"
#include "simengine/study/failures/culprit.h"

/// What a check's value is, with the details that go with it.
namespace weft::checked {

struct DomainGpus {
  int domains = 0;
};
struct ServersLackingRail {};
struct LinksOnWrongRail {};
struct SwitchesOnPath {};
struct SeparatePaths {};
struct Bisection {
  double shareOfNics = 0;
};
struct Oversubscription {};
struct SegmentsThatMeet {};

/// The values of these three are shares of the line rate.
struct OnePair {
  Span span = Span::Server;
  Value lineRate;
};
struct AllPairs {
  Value lineRate;
};
struct AllToAll {
  Value lineRate;
};

struct JainsIndex {
  Crowd crowd = Crowd::RandomPairs;
  Fairness fairness;
};
struct SlowestFlows {
  Crowd crowd = Crowd::RandomPairs;
  std::vector<double> percentiles;  ///< of the flows' shares of their fair rates, from 0 to 100
};
struct NeighbourLoss {
  std::optional<double> underWorstSeed;  ///< where that is more
  bool areTenantsReal = false;           ///< or else the servers were dealt to two
};

struct LatencyInDomain {
  Span span = Span::Server;
};
struct IdleLatency {
  Span span = Span::Leaf;
  Seconds hosts;
  Seconds switches;
  Seconds cables;
};
struct LoadedLatency {
  Span span = Span::Leaf;
  Seconds queues;
};

/// The value is a share of the speed with perfect switches, in the scope where that is least.
struct CollectiveSpeed {
  struct InScope {
    TestScope scope;
    int gpus = 0;
    ByteRate busBandwidth;
  };

  TestMessage message;
  std::vector<InScope> rates;  ///< the smallest scope first
  InScope worst;
};

struct StoppingSpines {};
struct BeyondRestart {};
struct BystanderLoss {};
struct LongestRecovery {};
struct FailureSlowdown {};
struct JobsThatCannotRun {};
struct OutOfReach {};

}  // namespace weft::checked

/// What holds a check's value back. Servers, leaves and devices are indices into the Fabric.
namespace weft::cause {

struct SmallDomain {};
struct MissingRail {
  int server = 0;
};
struct WrongRail {
  NicPlace nic;
  int leaf = 0;
};
struct LongestWay {
  int fromServer = 0;
  int toServer = 0;
};
struct SegmentsMeet {
  Finding finding;
};

struct NoWay {};
struct Bottleneck {
  ResourceId place;
};
struct PausesOrLoss {
  ResourceId place;
};
struct Collisions {
  ResourceId place;
  double ifSprayed = 0;
};
struct FullUplinks {
  ResourceId place;
};

struct Cables {
  Seconds time;
  ResourceId longest;
  Metres length;
};
struct Switches {
  int count = 0;
  Seconds time;
};
struct Queues {
  Seconds time;
  ResourceId deepest;
};

struct JobRefused {
  Finding finding;
};
struct NoOutOfBand {
  int device = 0;
};

}  // namespace weft::cause

namespace weft {

using CheckSubject =
    std::variant<checked::DomainGpus, checked::ServersLackingRail, checked::LinksOnWrongRail,
                 checked::SwitchesOnPath, checked::SeparatePaths, checked::Bisection,
                 checked::Oversubscription, checked::SegmentsThatMeet, checked::OnePair,
                 checked::AllPairs, checked::AllToAll, checked::JainsIndex, checked::SlowestFlows,
                 checked::NeighbourLoss, checked::LatencyInDomain, checked::IdleLatency,
                 checked::LoadedLatency, checked::CollectiveSpeed, checked::StoppingSpines,
                 checked::BeyondRestart, checked::BystanderLoss, checked::LongestRecovery,
                 checked::FailureSlowdown, checked::JobsThatCannotRun, checked::OutOfReach>;

using CheckCause =
    std::variant<std::monostate, cause::SmallDomain, cause::MissingRail, cause::WrongRail,
                 cause::LongestWay, PathDiversity, Cut, cause::SegmentsMeet, cause::NoWay,
                 cause::Bottleneck, cause::PausesOrLoss, cause::Collisions, cause::FullUplinks,
                 cause::Cables, cause::Switches, cause::Queues, RankedFailure, cause::JobRefused,
                 cause::NoOutOfBand>;

enum class Bound { None, AtLeast, AtMost };

/// One value that a test measured. Its threshold is applied only when a verdict is asked for, so
/// editing one runs nothing again.
struct TestCheck {
  /// Of a share.
  struct OverSeeds {
    double least = 0;
    double most = 0;
    int seeds = 1;
  };

  QString code;  ///< scripts rely on it
  CheckSubject subject;
  Unit unit = Unit::Count;
  double value = 0;
  Bound bound = Bound::None;
  const SettingSpec* threshold = nullptr;
  std::optional<double> usualLimit;    ///< where the threshold has no value
  std::optional<OverSeeds> overSeeds;  ///< where the hash seed changes the value
  CheckCause cause;                    ///< whether or not it passes
  Culprit culprit;

  [[nodiscard]] std::optional<double> limit(const Settings& settings) const;
  [[nodiscard]] bool passes(const Settings& settings) const;
  /// 1 if it passes, and otherwise how near it comes to its limit.
  [[nodiscard]] double score(const Settings& settings) const;
};

}  // namespace weft

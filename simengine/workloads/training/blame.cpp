#include "simengine/workloads/training/blame.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "model/core/integers.h"
#include "simengine/flow/parallel.h"

namespace weft {
namespace {

/// Of a step. No experiment is run to explain less.
constexpr double negligibleShare = 1e-5;
/// A larger job's worst link differs little from seed to seed.
constexpr int mostGpusForAllSeeds = 4096;

constexpr std::array partOfCause{std::pair(StepCause::Taper, StepPart::Oversubscription),
                                 std::pair(StepCause::Hashing, StepPart::HashCollisions),
                                 std::pair(StepCause::Pauses, StepPart::PausesAndLoss),
                                 std::pair(StepCause::Faults, StepPart::Failures),
                                 std::pair(StepCause::Distance, StepPart::Distance),
                                 std::pair(StepCause::OtherJobs, StepPart::OtherJobs),
                                 std::pair(StepCause::DatasetReads, StepPart::Storage),
                                 std::pair(StepCause::SlowLink, StepPart::Stragglers)};

std::vector<StepShare> partsOf(const ComposedStep& step) {
  const ByAxis<Seconds>& exposed = step.exposed;
  return {{StepPart::Compute, step.atPeak},
          {StepPart::Kernels, step.inefficiency},
          {StepPart::Recomputation, step.recomputation},
          {StepPart::Bubble, step.bubble},
          {StepPart::Tensor, exposed[ParallelAxis::Tensor] + exposed[ParallelAxis::ExpertTensor]},
          {StepPart::Context, exposed[ParallelAxis::Context]},
          {StepPart::Expert, exposed[ParallelAxis::Expert]},
          {StepPart::Pipeline, exposed[ParallelAxis::Pipeline]},
          {StepPart::Data, exposed[ParallelAxis::Data] + exposed[ParallelAxis::ExpertData]}};
}

}  // namespace

StepBlame::StepBlame(const StepRunner& runner, const TrainingResult& result, const StepRun& actual,
                     const RoutingOptions& given)
    : runner_(runner),
      result_(result),
      actual_(actual),
      given_(given),
      known_{{runner.causes(), actual.total().value()}} {}

// On the same links, the median seed keeps its paths, so that only the cause differs. On other
// links it is one draw like any other.
int StepBlame::seedsFor(Coalition causes) const {
  const bool hasOtherLinks =
      (runner_.causes() & ~causes & (only(StepCause::Taper) | only(StepCause::Faults))) != 0;
  const bool isHashed = (causes & only(StepCause::Hashing)) != 0;
  return isHashed && hasOtherLinks && result_.job.gpus() <= mostGpusForAllSeeds
             ? result_.stepRange.seeds
             : 1;
}

std::vector<double> StepBlame::stepsWith(const std::vector<Coalition>& coalitions) {
  std::map<Coalition, std::vector<Seconds>> bySeed;
  std::vector<std::pair<Coalition, int>> runs;
  for (const Coalition causes : coalitions) {
    if (known_.contains(causes) || !bySeed.try_emplace(causes, seedsFor(causes)).second) continue;
    for (int seed = 0; seed < seedsFor(causes); ++seed) runs.emplace_back(causes, seed);
  }
  forEachInParallel(countOf(runs), [&](int i) {
    const auto [causes, seed] = runs[i];
    std::vector<Seconds>& steps = bySeed.at(causes);
    steps[seed] =
        runner_.run(causes, steps.size() > 1 ? given_.forRun(seed) : result_.routing).total();
  });
  for (const auto& [causes, steps] : bySeed) known_[causes] = SeedRange::of(steps).median.value();
  std::vector<double> values;
  values.reserve(coalitions.size());
  for (const Coalition causes : coalitions) values.push_back(known_.at(causes));
  return values;
}

std::map<StepPart, Seconds> StepBlame::sharesBeyond(Seconds ideal) {
  const double negligible = negligibleShare * result_.step.value();
  // If the real uplinks cost nothing with pauses, they cost nothing without.
  // The run with all but pauses is needed anyway, and takes another core meanwhile.
  if (const Coalition pauses = runner_.causes() & only(StepCause::Pauses);
      pauses != 0 &&
      stepsWith({pauses, runner_.causes() ^ pauses}).front() <= ideal.value() + negligible)
    known_.emplace(0, ideal.value());
  const std::vector<double> values = shapleyValues(
      runner_.causes(), [&](const std::vector<Coalition>& asked) { return stepsWith(asked); },
      negligible);

  // A cause that helps by chance gets no credit, which the others would have to make up.
  std::map<StepPart, Seconds> shares;
  for (const auto& [cause, part] : partOfCause) {
    const double value = values[std::countr_zero(only(cause))];
    shares[part] = Seconds(std::max(0.0, value));
  }
  // Links between switches can also be too few in ways that no switch's ratio shows.
  shares[StepPart::Oversubscription] += std::max(Seconds(), Seconds(known_.at(0)) - ideal);
  Seconds sum;
  for (const auto& [part, share] : shares) sum += share;
  for (auto& [part, share] : shares) share = (actual_.total() - ideal) * (share / sum);
  return shares;
}

std::vector<StepShare> StepBlame::breakdown(const StepRun& ideal) {
  const bool hasLoss = actual_.total() - ideal.total() > result_.step * negligibleShare;
  std::vector<StepShare> parts = partsOf((hasLoss ? ideal : actual_).outcome.step);
  std::map<StepPart, Seconds> shares{{StepPart::OtherJobs, actual_.inBursts}};
  if (hasLoss) shares = sharesBeyond(ideal.total());
  const Seconds loaded = runner_.withLoader(actual_.total());
  shares[StepPart::Storage] += loaded - actual_.total();
  shares[StepPart::Stragglers] += result_.step - loaded;
  for (const auto& [cause, part] : partOfCause) parts.push_back({part, shares[part]});
  return parts;
}

double StepBlame::slowdownBy(StepCause cause) {
  const double without = stepsWith({runner_.causes() & ~only(cause)}).front();
  return std::max(0.0, actual_.total().value() / without - 1);
}

}  // namespace weft

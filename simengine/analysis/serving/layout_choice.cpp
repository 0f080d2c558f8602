#include "simengine/analysis/serving/layout_choice.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "model/checks/simulation/serving.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "simengine/analysis/serving/layout_estimates.h"
#include "simengine/flow/parallel.h"
#include "simengine/workloads/serving/counted_ceiling.h"
#include "simengine/workloads/serving/deployment_planner.h"

namespace weft {
namespace {

constexpr int runWithoutPools = 6;
constexpr int runWithPools = 8;
/// Queues keep a prefill pool from being full, so each pair is tried at these loads.
constexpr std::array prefillLoads{0.5, 0.8};

struct PoolCandidate {
  Pool prefill{{}, PoolRole::Prefill};
  Pool decode;
  GroupRate rate;  ///< of all groups
};

/// The split of the GPUs that passes most requests.
PoolCandidate bestSplit(const LayoutEstimate& prefill, const LayoutEstimate& decode, int gpus,
                        double prefillLoad) {
  PoolCandidate best;
  for (int groups = 1;; ++groups) {
    const int decoders =
        (gpus - groups * prefill.layout.gpusPerGroup()) / decode.layout.gpusPerGroup();
    if (decoders < 1) return best;
    const double decoded = decoders * decode.decoding.requestsPerSecond;
    const double rate =
        std::min(groups * prefill.prefilling.requestsPerSecond * prefillLoad, decoded);
    if (rate <= best.rate.requestsPerSecond ||
        std::max(groups, decoders) > mostPoolRatio * std::min(groups, decoders))
      continue;
    // A decode pool with room to spare answers faster, and so holds fewer users.
    best = {{prefill.layout, PoolRole::Prefill, groups},
            {decode.layout, PoolRole::Decode, decoders},
            {rate, decoders * decode.decoding.users * rate / decoded}};
  }
}

bool haveSamePools(const Pool& prefillA, const Pool& decodeA, const PoolCandidate& b) {
  const auto same = [](const ReplicaLayout& x, const ReplicaLayout& y) { return x == y; };
  return same(decodeA, b.decode) && prefillA.groups == b.prefill.groups &&
         (prefillA.groups == 0 || same(prefillA, b.prefill));
}

/// The fastest few. Estimates miss what queues and waiting cost, so no decode layout gets many.
void addPromising(std::vector<PoolCandidate>& chosen, std::vector<PoolCandidate> all, int count) {
  constexpr int mostOfOneLayout = 3;
  std::ranges::stable_sort(all, std::greater(), [](const PoolCandidate& candidate) {
    return candidate.rate.requestsPerSecond;
  });
  std::map<std::tuple<int, int, int>, int> taken;
  for (const PoolCandidate& next : all) {
    const Pool& decode = next.decode;
    const auto isSame = [&](const PoolCandidate& other) {
      return haveSamePools(next.prefill, decode, other);
    };
    if (count == 0 || decode.groups == 0 || std::ranges::any_of(chosen, isSame) ||
        ++taken[{decode.tensor, decode.pipeline, decode.expert}] > mostOfOneLayout)
      continue;
    chosen.push_back(next);
    --count;
  }
}

std::vector<PoolCandidate> shortlistOf(const std::vector<LayoutEstimate>& estimates, int gpus) {
  std::vector<PoolCandidate> plain;
  std::vector<PoolCandidate> pooled;
  for (const LayoutEstimate& decode : estimates) {
    const int groups = gpus / decode.layout.gpusPerGroup();
    const double usable = decode.prefilling.requestsPerSecond > 0 ? groups : 0;
    plain.push_back(
        {.decode = {decode.layout, PoolRole::Decode, groups},
         .rate = {usable * decode.doingBoth.requestsPerSecond, usable * decode.doingBoth.users}});
    for (const LayoutEstimate& prefill : estimates) {
      for (const double load : prefillLoads)
        pooled.push_back(bestSplit(prefill, decode, gpus, load));
    }
  }
  std::vector<PoolCandidate> chosen;
  addPromising(chosen, plain, runWithoutPools);
  // Replicas that wait for nobody keep a tight target best, so the best of those always runs.
  std::erase_if(plain, [](const PoolCandidate& one) { return one.decode.expert > 1; });
  addPromising(chosen, std::move(plain), 1);
  addPromising(chosen, std::move(pooled), runWithPools);
  return chosen;
}

struct TriedLayout {
  LayoutOption option;
  Service service;
};

/// Empty if it cannot run.
std::optional<TriedLayout> tryLayout(const Study& study, const Settings& settings,
                                     const Demand& demand, double guess,
                                     const CancelToken& cancel) {
  try {
    const Cluster& cluster = study.cluster(cancel);
    LayoutOption option{planDeployment(cluster, study.scenario().model, demand.mix, settings)};
    LoadTester tester(serviceOf(cluster, option.plan, demand.mix, settings, {}, cancel), cancel);
    if (!tester.service().fits) return std::nullopt;
    option.ceiling = countedCeiling(
        tester, onFullFabric(tester.service(), cluster, option.plan, demand.mix, settings, cancel),
        cancel, static_cast<int>(std::min<double>(guess, mostUsers)), layoutPrecision);
    option.atCeiling = tester.at(std::max(1, option.ceiling));
    if (demand.users)
      option.meetsDemand =
          *demand.users <= option.ceiling ||
          (*demand.users <= 2.0 * option.ceiling && tester.at(*demand.users).meetsTarget());
    if (demand.arrivals) option.meetsDemand = tester.at(*demand.arrivals).meetsTarget();
    return TriedLayout{std::move(option), tester.service()};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Higher is better. Where nothing keeps the target, the one that misses it least is best.
auto meritOf(const LayoutOption& option) {
  return std::tuple(
      option.meetsDemand.value_or(true), option.ceiling > 0,
      option.ceiling > 0 ? option.atCeiling.tokensPerSecond : -option.atCeiling.strain);
}

}  // namespace

LayoutChoice chooseServingLayout(const Study& study, const CancelToken& cancel) {
  constexpr double firstGuess = 0.5;
  const Cluster& cluster = study.cluster(cancel);
  const Demand demand = demandOf(study.scenario());
  Deployment undivided =
      undividedDeployment(cluster, study.scenario().model, demand.mix, study.settings());
  undivided.expertTensor.reset();
  const std::vector<LayoutEstimate> estimates =
      estimateLayouts(cluster, undivided, demand.mix, study.settings(), cancel);
  const std::vector<PoolCandidate> candidates = shortlistOf(estimates, undivided.gpusGiven);

  // The first is the layout in force.
  std::vector<std::optional<TriedLayout>> tried(candidates.size() + 1);
  forEachInParallel(countOf(tried), [&](int i) {
    Settings settings = study.settings();
    if (i > 0) {
      for (const Assignment& one :
           assignmentsOf(candidates[i - 1].prefill, candidates[i - 1].decode))
        settings.set(settingByKey(one.key), one.value);
    }
    tried[i] = tryLayout(study, settings, demand,
                         i > 0 ? candidates[i - 1].rate.users * firstGuess : 0, cancel);
  });
  if (tried.front()) {
    LayoutOption& current = tried.front()->option;
    current.isCurrent = true;
    for (int i = 1; i < countOf(tried); ++i) {
      if (haveSamePools(current.plan.prefill, current.plan.decode, candidates[i - 1]))
        tried[i].reset();
    }
  }
  std::erase_if(tried, [](const std::optional<TriedLayout>& one) { return !one; });
  if (tried.empty()) refuse(refusal::noLayoutFits, {Value::count(undivided.gpusGiven)});
  std::ranges::stable_sort(tried, std::greater(), [](const std::optional<TriedLayout>& one) {
    return meritOf(one->option);
  });

  LayoutChoice choice{.screened = countOf(estimates) * (1 + countOf(estimates))};
  for (const std::optional<TriedLayout>& one : tried) choice.options.push_back(one->option);
  if (const LayoutOption& best = choice.options.front(); demand.isStated()) {
    LoadTester tester(tried.front()->service, cancel);
    choice.gpusNeeded = gpusNeededFor(best.plan, demand, tester, layoutPrecision);
    if (choice.gpusNeeded && best.meetsDemand == true)
      choice.gpusNeeded = std::min<qint64>(*choice.gpusNeeded, countOf(best.plan.gpus));
  }
  return choice;
}

}  // namespace weft

#include <algorithm>

#include "model/core/settings/traffic_settings.h"
#include "simengine/flow/parallel.h"
#include "simengine/study/failures/assessor.h"

namespace weft {

void FailureAssessor::addBystanders() {
  const int seeds = seedUse_ == SeedUse::All ? countOf(routings_) : 1;
  for (const std::vector<int>& gpus : probeTenants(healthy_, training_, TenantSplit::Halves)) {
    const std::vector<GpuPair> own =
        randomPairs(healthy_, gpus, scenario_.settings.get(setting::seed));
    if (own.empty()) continue;
    bystanders_.push_back({{countOf(pairs_), countOf(own)},
                           std::vector<double>(seeds),
                           std::vector<std::vector<bool>>(seeds)});
    pairs_.insert(pairs_.end(), own.begin(), own.end());
  }
  forEachInParallel(seeds, [&](int seed) {
    const PairRun run = runPairs(healthy_, routings_[seed], pairs_, cancel_);
    for (Bystander& tenant : bystanders_) {
      tenant.rates[seed] = run.meanRate(tenant.pairs);
      tenant.usesLink[seed] = run.linksUsedBy(healthy_, tenant.pairs);
    }
  });
}

std::optional<double> FailureAssessor::bystanderLossOn(const Cluster& cluster,
                                                       const FaultMask& faults) const {
  if (bystanders_.empty()) return {};
  const std::vector<int> touched = linksUnder(faults, 1);
  std::vector<double> losses;
  for (int seed = 0; seed < countOf(bystanders_.front().rates); ++seed) {
    std::optional<PairRun> run;
    double worst = 0;
    for (const Bystander& tenant : bystanders_) {
      const auto isUsed = [&](int link) { return tenant.usesLink[seed][link]; };
      if (tenant.rates[seed] == 0 || std::ranges::any_of(touched, isUsed)) continue;
      if (!run) run = runPairs(cluster, routings_[seed], pairs_, cancel_);
      worst = std::max(worst, 1 - run->meanRate(tenant.pairs) / tenant.rates[seed]);
    }
    if (run) losses.push_back(worst);
  }
  if (losses.empty()) return {};
  std::ranges::sort(losses);
  return losses[losses.size() / 2];
}

}  // namespace weft

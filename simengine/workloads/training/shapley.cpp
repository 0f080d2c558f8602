#include "simengine/workloads/training/shapley.h"

#include <bit>
#include <cmath>
#include <limits>
#include <map>

namespace weft {
namespace {

constexpr int mostCauses = std::numeric_limits<Coalition>::digits;

std::vector<Coalition> membersOf(Coalition causes) {
  std::vector<Coalition> members;
  for (; causes != 0; causes &= causes - 1) members.push_back(1U << std::countr_zero(causes));
  return members;
}

Coalition causesThatMatter(Coalition causes, const CoalitionValues& valuesOf, double negligible) {
  const std::vector<Coalition> members = membersOf(causes);
  std::vector<Coalition> asked{0, causes};
  for (const Coalition member : members) asked.insert(asked.end(), {member, causes ^ member});
  const std::vector<double> values = valuesOf(asked);
  Coalition kept = 0;
  for (std::size_t i = 0; i < members.size(); ++i) {
    if (std::abs(values[2 * i + 2] - values[0]) > negligible ||
        std::abs(values[1] - values[2 * i + 3]) > negligible)
      kept |= members[i];
  }
  return kept == 0 ? causes : kept;
}

/// The share of all orders of `count` causes in which a given `before` come just ahead of one.
double shareOfOrders(int before, int count) {
  return std::tgamma(before + 1) * std::tgamma(count - before) / std::tgamma(count + 1);
}

}  // namespace

std::vector<double> shapleyValues(Coalition causes, const CoalitionValues& valuesOf,
                                  double negligible) {
  const Coalition kept = causesThatMatter(causes, valuesOf, negligible);
  std::vector<Coalition> subsets{0};
  for (Coalition subset = kept; subset != 0; subset = (subset - 1) & kept)
    subsets.push_back(subset);
  // The idle causes are in or out as suits the values that are known already.
  std::vector<Coalition> asked = subsets;
  for (Coalition& subset : asked) {
    if (subset == kept || std::popcount(subset) > 1) subset |= causes ^ kept;
  }
  const std::vector<double> values = valuesOf(asked);
  std::map<Coalition, double> valueOf;
  for (std::size_t i = 0; i < subsets.size(); ++i) valueOf[subsets[i]] = values[i];

  std::vector<double> shares(mostCauses);
  for (const Coalition subset : subsets) {
    for (const Coalition member : membersOf(kept ^ subset)) {
      shares[std::countr_zero(member)] +=
          shareOfOrders(std::popcount(subset), std::popcount(kept)) *
          (valueOf[subset | member] - valueOf[subset]);
    }
  }
  return shares;
}

}  // namespace weft

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "simengine/network/router.h"
#include "simengine/network/solved_traffic.h"

namespace weft {

struct TrainingResult;

/// One for each hash seed, or just one where the seed changes nothing.
std::vector<RoutingOptions> routingsOf(const Settings& settings, const Cluster& cluster);

/// A large fabric has so many flows that one hash seed draws about the same worst link as another.
enum class SeedUse { All, Sparing };
inline constexpr int mostGpusWithAllSeeds = 16384;
/// Sparing past that size, unless `hash-seeds` is set or there is but one seed anyway.
SeedUse seedUseFor(const Settings& settings, const Cluster& cluster);

struct GpuPair {
  int from = 0;
  int to = 0;
};

/// Pairs that all send equally much at once, as fast as they can.
struct PairRun {
  std::vector<double> rates;   ///< bytes a second, by pair; zero where there is no way
  std::vector<int> transfers;  ///< by pair; -1 likewise
  SolvedTraffic solved;

  [[nodiscard]] double meanRate(IndexRange pairs) const;
  /// By link.
  [[nodiscard]] std::vector<bool> linksUsedBy(const Cluster& cluster, IndexRange pairs) const;
};

/// A pair hashes alike whichever others run beside it. Throws Cancelled.
PairRun runPairs(const Cluster& cluster, const RoutingOptions& options,
                 std::span<const GpuPair> pairs, const CancelToken& cancel);

/// Each GPU sends to the next in a random cycle, unless that is in its own scale-up domain.
std::vector<GpuPair> randomPairs(const Cluster& cluster, std::vector<int> gpus, std::uint64_t seed);

/// Random groups, in each of which `senders` GPUs send to one.
std::vector<GpuPair> incastPairs(const Cluster& cluster, std::vector<int> gpus, int senders,
                                 std::uint64_t seed);

enum class TenantSplit { Halves, Interleaved };

/// The GPUs of the project's tenants. If it has but one, the scale-up domains are dealt to two.
std::vector<std::vector<int>> probeTenants(const Cluster& cluster, const TrainingResult* training,
                                           TenantSplit split);

}  // namespace weft

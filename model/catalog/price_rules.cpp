#include "model/catalog/price_rules.h"

#include <cmath>

namespace weft {
namespace {

struct Listing {
  double dollars = 0;
  BitRate throughput;
};

constexpr Listing sn5600{.dollars = 55'250, .throughput = gbps(51'200)};
constexpr Listing qm9700{.dollars = 38'400, .throughput = gbps(25'600)};
constexpr Listing nexus9332dH2r{.dollars = 128'731.99, .throughput = gbps(12'800)};

/// From the listings of a QM9700 and a Q3400, the only two of one class.
constexpr double throughputExponent = 0.81;

}  // namespace

Money estimatedSwitchPrice(Transport transport, BitRate throughput, bool hasDeepBuffers) {
  const Listing& like = hasDeepBuffers                       ? nexus9332dH2r
                        : transport == Transport::InfiniBand ? qm9700
                                                             : sn5600;
  const double dollars = like.dollars * std::pow(throughput / like.throughput, throughputExponent);
  return Money::fromAmount(std::round(dollars / 10) * 10);
}

}  // namespace weft

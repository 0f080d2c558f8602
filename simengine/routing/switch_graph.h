#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace weft {

/// The parallel links from one switch to another.
struct Trunk {
  int to = 0;
  int firstLink = 0;
  int links = 0;
};

struct SwitchLink {
  int from = 0;
  int to = 0;
  int resource = 0;
};

/// Shortest paths between switches on any graph. They are found by destination, when first asked
/// for, so no path is ever stored. Not for use from several threads at once.
class SwitchGraph {
 public:
  static constexpr std::uint16_t noPath = 0xffff;

  /// Every link is listed in both directions.
  SwitchGraph(int switches, std::vector<SwitchLink> links);
  ~SwitchGraph();

  /// For each switch, the links to cross to reach `destination`.
  const std::vector<std::uint16_t>& hopsTo(int destination);
  [[nodiscard]] std::span<const Trunk> trunksFrom(int from) const {
    return {trunks_.data() + firstTrunk_[from], trunks_.data() + firstTrunk_[from + 1]};
  }
  [[nodiscard]] int resourceOf(const Trunk& trunk, int link) const {
    return resources_[trunk.firstLink + link];
  }

 private:
  struct Adjacency;

  std::unique_ptr<Adjacency> adjacency_;
  std::vector<int> firstTrunk_;
  std::vector<Trunk> trunks_;
  std::vector<int> resources_;
  std::vector<std::vector<std::uint16_t>> hopsByDestination_;
};

}  // namespace weft

#include "model/physical/bom/harness.h"

#include "model/core/integers.h"

namespace weft {
namespace {

/// The links in each cage, as linked lists over link ends. End 2i is the lower end of link i.
class CageLinks {
 public:
  explicit CageLinks(const Fabric& fabric) : fabric_(fabric), nextEnd_(2 * fabric.links.size()) {
    int cages = 0;
    for (const Device& device : fabric.devices) {
      firstCage_.push_back(cages);
      for (const PortBank& bank : device.part->banks) cages += bank.cages;
    }
    firstEnd_.assign(cages, -1);
    for (int end = countOf(nextEnd_) - 1; end >= 0; --end) {
      const Link& link = fabric.links[end / 2];
      nextEnd_[end] =
          std::exchange(firstEnd_[cageIndex(end % 2 == 0 ? link.lower : link.upper)], end);
    }
  }

  /// The cage's first link end, or -1 if it has been taken before.
  int takeFirstEnd(Port port) { return std::exchange(firstEnd_[cageIndex(port)], -1); }
  [[nodiscard]] int nextEnd(int end) const { return nextEnd_[end]; }

 private:
  [[nodiscard]] int cageIndex(Port port) const {
    int index = firstCage_[port.device] + port.cage;
    for (int bank = 0; bank < port.bank; ++bank)
      index += fabric_.devices[port.device].part->banks[bank].cages;
    return index;
  }

  const Fabric& fabric_;
  std::vector<int> firstCage_;
  std::vector<int> firstEnd_;
  std::vector<int> nextEnd_;
};

}  // namespace

void forEachHarness(const Fabric& fabric, const std::function<void(const Harness&)>& visit) {
  CageLinks cages(fabric);
  std::vector<bool> isTaken(fabric.links.size());
  Harness harness;
  for (int seed = 0; seed < countOf(fabric.links); ++seed) {
    if (isTaken[seed]) continue;
    isTaken[seed] = true;
    harness.links.assign(1, seed);
    harness.cages.clear();
    harness.ends.clear();
    for (int i = 0; i < countOf(harness.links); ++i) {
      const Link& link = fabric.links[harness.links[i]];
      for (const Port port : {link.lower, link.upper}) {
        int end = cages.takeFirstEnd(port);
        if (end >= 0) harness.cages.push_back({port, end / 2, {countOf(harness.ends), 0}});
        for (; end >= 0; end = cages.nextEnd(end)) {
          harness.ends.push_back(end);
          ++harness.cages.back().ends.count;
          if (!isTaken[end / 2]) harness.links.push_back(end / 2);
          isTaken[end / 2] = true;
        }
      }
    }
    visit(harness);
  }
}

}  // namespace weft

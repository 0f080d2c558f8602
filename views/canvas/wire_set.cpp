#include "views/canvas/wire_set.h"

#include <bit>
#include <numeric>

#include "model/core/integers.h"
#include "model/physical/fabric/ports.h"
#include "views/canvas/arrangement.h"

namespace weft {
namespace {

/// Cuts a group into runs of 2^shift devices that never straddle a cell without holding all of it.
class Runs {
 public:
  explicit Runs(const PlacedGroup& placed)
      : count_(placed.group.count),
        perCell_(std::min(placed.group.perInstance(), count_)),
        stride_(std::bit_ceil(static_cast<unsigned>(perCell_))),
        devicePitch_(placed.cells.front().pitch.width() / placed.cells.front().rows),
        cellPitch_(placed.cells.size() > 1
                       ? placed.bounds.width() / static_cast<double>(placed.cells.size())
                       : placed.bounds.width()) {}

  [[nodiscard]] bool isWhole() const { return (padded(count_ - 1) >> shift_) == 0; }
  [[nodiscard]] bool isBelowCell() const { return (qint64{1} << shift_) < stride_; }
  [[nodiscard]] double pitch() const {
    if (isWhole()) return std::numeric_limits<double>::infinity();
    const double devices = std::ldexp(1, shift_);
    return isBelowCell() ? devicePitch_ * devices
                         : cellPitch_ * devices / static_cast<double>(stride_);
  }
  void coarsen() { ++shift_; }
  [[nodiscard]] WireEnd around(int ordinal) const {
    const qint64 first = padded(ordinal) >> shift_ << shift_;
    return {unpadded(first), unpadded(first + (qint64{1} << shift_) - 1)};
  }

 private:
  [[nodiscard]] qint64 padded(int ordinal) const {
    return ordinal / perCell_ * stride_ + ordinal % perCell_;
  }
  [[nodiscard]] int unpadded(qint64 index) const {
    return static_cast<int>(std::min<qint64>(
        count_ - 1, index / stride_ * perCell_ + std::min<qint64>(index % stride_, perCell_ - 1)));
  }

  int count_;
  int perCell_;
  qint64 stride_;
  double devicePitch_;
  double cellPitch_;
  int shift_ = 0;
};

void sortByEnds(std::vector<Wire>& wires) {
  std::ranges::sort(wires, {}, [](const Wire& wire) {
    return qint64{wire.lower.first} << 32 | wire.upper.first;
  });
}

WireLevel levelOf(double pitch, std::vector<Wire> wires) {
  WireLevel level{pitch, std::move(wires)};
  level.byUpper.resize(level.wires.size());
  std::iota(level.byUpper.begin(), level.byUpper.end(), 0);
  std::ranges::sort(level.byUpper, {}, [&](int wire) { return level.wires[wire].upper.first; });
  return level;
}

std::vector<Wire> merged(std::vector<Wire> wires, const Runs& lower, const Runs& upper,
                         const WireSet& set) {
  for (Wire& wire : wires) {
    wire.lower = lower.around(wire.lower.first);
    wire.upper = upper.around(wire.upper.first);
  }
  sortByEnds(wires);
  std::vector<Wire> fewer;
  for (const Wire& wire : wires) {
    if (fewer.empty() || fewer.back().lower.first != wire.lower.first ||
        fewer.back().upper.first != wire.upper.first) {
      fewer.push_back(wire);
      continue;
    }
    Wire& joined = fewer.back();
    joined.links += wire.links;
    if (set.valueOf(wire.worstLink) > set.valueOf(joined.worstLink))
      joined.worstLink = wire.worstLink;
  }
  return fewer;
}

std::vector<Wire> singleLinks(const Fabric& fabric, IndexRange links) {
  const auto endOf = [&](Port port, BitRate rate) {
    const PortBank& bank = fabric.bankOf(port);
    const int ordinal = fabric.devices[port.device].ordinal;
    const double cage = port.cage + (port.lane + 0.5) / std::max(1, bank.portsPerCage(rate));
    return WireEnd{ordinal, ordinal, static_cast<float>(cage / bank.cages)};
  };
  std::vector<Wire> wires;
  wires.reserve(links.count);
  for (int i = links.first; i < links.end(); ++i) {
    const Link& link = fabric.links[i];
    wires.push_back({endOf(link.lower, link.rate), endOf(link.upper, link.rate), i});
  }
  sortByEnds(wires);
  return wires;
}

}  // namespace

WireSet mergeWires(Evaluation evaluation, LinkValues values, const CancelToken& cancel) {
  constexpr double portPitch = 3;
  WireSet set{std::move(evaluation), std::move(values)};
  const Fabric& fabric = set.fabric();
  const Arrangement arrangement = arrange(fabric.design, {}, {});
  for (int index = 0; index < countOf(fabric.design.bundles); ++index) {
    const Bundle& bundle = fabric.design.bundles[index];
    const PlacedGroup& lowerGroup = *arrangement.find(bundle.lower);
    const PortUse use = portUsesOf(fabric.design, fabric.catalog, bundle).front();
    const bool isManagement = use == PortUse::Management || use == PortUse::Console;
    const bool isAside = use == PortUse::Console || lowerGroup.group.network != Network::Compute;
    BundleWires& wires = set.bundles.emplace_back(
        BundleWires{index, isManagement, isManagement && isAside && !bundle.id.isDrawn()});
    if (fabric.linksOfBundle[index].count == 0) continue;
    Runs lower(lowerGroup);
    Runs upper(*arrangement.find(bundle.upper));
    std::vector<Wire> current = singleLinks(fabric, fabric.linksOfBundle[index]);
    if (wires.isManagement) {
      while (lower.isBelowCell()) lower.coarsen();
      while (upper.isBelowCell()) upper.coarsen();
    } else {
      wires.levels.push_back(levelOf(portPitch, current));
    }
    for (bool isLast = false; !isLast; (lower.pitch() <= upper.pitch() ? lower : upper).coarsen()) {
      cancel.throwIfCancelled();
      current = merged(std::move(current), lower, upper, set);
      wires.levels.push_back(levelOf(std::min(lower.pitch(), upper.pitch()), current));
      isLast = lower.isWhole() && upper.isWhole();
    }
  }
  set.cagesUsed.resize(fabric.devices.size());
  for (const Link& link : fabric.links) {
    for (const Port& port : {link.lower, link.upper}) {
      if (port.bank == 0)
        set.cagesUsed[port.device] = std::max(set.cagesUsed[port.device], port.cage + 1);
    }
  }
  return set;
}

}  // namespace weft

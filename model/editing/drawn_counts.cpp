#include "model/editing/drawn_counts.h"

#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "model/design/link_rate.h"
#include "model/design/patterns.h"
#include "model/editing/drawing.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/part_choice.h"

namespace weft {
namespace {

void linkNewDevices(const Design& design, Bundle& bundle, int oldCount) {
  const Group& lower = *design.group(bundle.lower);
  const Group& upper = *design.group(bundle.upper);
  const ItemId block = design.commonBlock(lower, upper);
  const int lowerSlots = design.devicesPerInstance(lower, block);
  const int upperSlots = design.devicesPerInstance(upper, block);
  std::vector<std::vector<DevicePair>> models(std::min(lowerSlots, oldCount));
  for (const DevicePair& pair : bundle.pairs) {
    if (pair.lower < countOf(models)) models[pair.lower].push_back(pair);
  }
  for (int added = oldCount; added < lower.count; ++added) {
    for (const DevicePair& model : models[added % lowerSlots % countOf(models)])
      bundle.pairs.push_back(
          {added, model.upper + added / lowerSlots * upperSlots, model.nic, model.lowerPort});
  }
}

/// The uplinks of one group of leaves.
struct LeafUplinks {
  Bundle bundle;
  int leaves = 0;  ///< in one plane
  int needed = 0;  ///< by each leaf, for the ratio
  int most = 0;    ///< that a leaf has ports for
  int before = 0;
};

class UplinkPlanner {
 public:
  UplinkPlanner(Scenario& scenario, const UplinkWish& wish)
      : scenario_(scenario),
        design_(scenario.design),
        wish_(wish),
        shape_(shapeOf(design_, scenario.catalog)) {}

  bool lay() {
    const Group* spines = mainGroup(design_, scenario_.catalog, Network::Compute, Role::Spine);
    if (shape_.tiers != 2 || spines == nullptr || spines->count != shape_.spines ||
        !spines->block.isNull() || spines->count % shape_.fabrics != 0)
      return false;
    spines_ = *spines;
    for (const auto& [leaves, down] : shape_.downOfLeaves) {
      if (down > BitRate() && !addLeaves(*design_.group(leaves), down)) return false;
    }
    const std::optional<int> count = chooseSpines();
    if (count) apply(*count);
    return count.has_value();
  }

 private:
  [[nodiscard]] bool isUplink(const Bundle& bundle, const ItemId& leaves) const {
    return bundle.lower == leaves && bundle.upper == spines_.id &&
           bundle.network == Network::Compute;
  }

  bool addLeaves(const Group& leaves, BitRate down) {
    const auto isOwn = [&](const Bundle& bundle) { return isUplink(bundle, leaves.id); };
    const auto first = std::ranges::find_if(design_.bundles, isOwn);
    const Part& part = scenario_.catalog.at(leaves.part);
    if (first == design_.bundles.end() || first->planes != shape_.fabrics ||
        fabricPortsOf(part) != nullptr)
      return false;
    Bundle bundle = *first;
    if (wish_.rate) bundle.rate = wish_.rate;
    const auto rate = linkRate(design_, scenario_.catalog, bundle);
    if (!rate || (rate_ > BitRate() && *rate != rate_)) return false;
    rate_ = *rate;
    double links = 0;
    for (const Bundle& old : design_.bundles) links += isOwn(old) ? linksAskedFor(design_, old) : 0;
    const PortBank& bank = part.mainBank();
    const int cagesDown = ceilDiv(static_cast<int>(std::ceil(down / shape_.serverRate - 1e-9)),
                                  bank.portsPerCage(shape_.serverRate));
    uplinks_.push_back({bundle, ceilDiv(leaves.count, shape_.fabrics),
                        static_cast<int>(std::ceil(down / rate_ / wish_.oversubscription - 1e-3)),
                        (bank.cages - cagesDown) * bank.portsPerCage(rate_),
                        static_cast<int>(std::ceil(links / leaves.count))});
    uplinks_.back().needed = std::max(1, uplinks_.back().needed);
    return true;
  }

  /// The uplinks of a plane with so many spines; nothing if ports are lacking.
  [[nodiscard]] std::optional<qint64> linksWith(int spines) const {
    qint64 onSpine = 0;
    for (const LeafUplinks& each : uplinks_) {
      const int toSpine = ceilDiv(each.needed, spines);
      if (qint64{toSpine} * spines > each.most) return std::nullopt;
      onSpine += qint64{toSpine} * each.leaves;
    }
    if (onSpine > scenario_.catalog.at(spines_.part).mainBank().ports(rate_)) return std::nullopt;
    return onSpine * spines;
  }

  /// In one plane.
  [[nodiscard]] std::optional<int> chooseSpines() const {
    if (uplinks_.empty()) return std::nullopt;
    if (wish_.spines) {
      const int pinned = *wish_.spines / shape_.fabrics;
      const bool fits = *wish_.spines % shape_.fabrics == 0 && linksWith(pinned);
      return fits ? std::optional(pinned) : std::nullopt;
    }
    const int drawn = spines_.count / shape_.fabrics;
    const LeafUplinks& main = *std::ranges::max_element(uplinks_, {}, &LeafUplinks::leaves);
    const bool isThinner = main.needed < main.before;
    if (!isThinner && linksWith(drawn)) return drawn;
    // A switch costs about as much as the optics for a quarter of its ports.
    const qint64 linksForSpine = scenario_.catalog.at(spines_.part).mainBank().ports(rate_) / 4;
    std::optional<std::pair<qint64, int>> best;
    for (int spines = std::min(2, drawn); spines <= std::max(drawn, main.needed); ++spines) {
      const auto links = linksWith(spines);
      const bool takesMore = ceilDiv(main.needed, spines) > ceilDiv(main.before, drawn);
      if (!links || (isThinner && (takesMore || spines > drawn))) continue;
      const qint64 cost = *links + spines * linksForSpine;
      if (!best || cost < best->first) best = {cost, spines};
    }
    return best ? std::optional(best->second) : std::nullopt;
  }

  void apply(int spines) {
    const Design before = design_;
    std::vector<ItemId> surplus;
    for (LeafUplinks& each : uplinks_) {
      each.bundle.pattern = Pattern::Mesh;
      each.bundle.links = ceilDiv(each.needed, spines);
      each.bundle.pairs.clear();
      for (Bundle& old : design_.bundles) {
        if (old.id == each.bundle.id) {
          old = each.bundle;
        } else if (isUplink(old, each.bundle.lower)) {
          surplus.push_back(old.id);
        }
      }
    }
    removeItems(scenario_, surplus);
    design_.group(spines_.id)->count = spines * shape_.fabrics;
    followCounts(design_, before);
  }

  Scenario& scenario_;
  Design& design_;
  const UplinkWish& wish_;
  DrawnShape shape_;
  Group spines_;
  BitRate rate_;
  std::vector<LeafUplinks> uplinks_;
};

}  // namespace

void followCounts(Design& design, const Design& before) {
  const auto oldCount = [&](const Group& group) {
    const Group* old = before.group(group.id);
    return old != nullptr ? old->count : group.count;
  };
  for (Group& group : design.groups) {
    if (group.count != oldCount(group) && group.block.isNull()) group.instance.reset();
  }
  for (Bundle& bundle : design.bundles) {
    const Group& lower = *design.group(bundle.lower);
    const Group& upper = *design.group(bundle.upper);
    const Bundle* old = before.bundle(bundle.id);
    if (bundle.pattern != Pattern::Explicit || old == nullptr || old->pairs != bundle.pairs ||
        (lower.count == oldCount(lower) && upper.count == oldCount(upper)))
      continue;
    std::erase_if(bundle.pairs, [&](DevicePair pair) { return pair.lower >= oldCount(lower); });
    if (lower.id != upper.id) linkNewDevices(design, bundle, oldCount(lower));
    std::erase_if(bundle.pairs, [&](DevicePair pair) {
      return pair.lower >= lower.count || pair.upper >= upper.count;
    });
  }
  std::erase_if(design.bundles, [&](const Bundle& bundle) {
    const Bundle* old = before.bundle(bundle.id);
    return bundle.pattern == Pattern::Explicit && bundle.pairs.empty() && old != nullptr &&
           !old->pairs.empty();
  });
  std::erase_if(design.moves, [&](const RackMove& move) {
    const Group* group = design.group(move.group);
    return group == nullptr || move.ordinal >= group->places();
  });
}

bool resizeServers(Scenario& scenario, int gpus) {
  Design& design = scenario.design;
  const Design before = design;
  Group& servers =
      *design.group(mainGroup(design, scenario.catalog, Network::Compute, Role::Server)->id);
  const Part& part = scenario.catalog.at(servers.part);
  const int ofOthers = shapeOf(design, scenario.catalog).gpus - servers.count * part.server->gpus;
  if (gpus <= ofOthers || (servers.instance && !servers.block.isNull())) return false;
  const int hosts = hostsPerServer(part);
  servers.count = ceilDiv(gpus - ofOthers, hosts * part.server->gpus) * hosts;
  for (const Block* block = design.block(servers.block); block != nullptr;
       block = design.block(block->parent)) {
    const int each = design.devicesPerInstance(servers, block->id);
    const int instances = ceilDiv(servers.count, each);
    if (instances == ceilDiv(before.group(servers.id)->count, each)) continue;
    for (Group& group : design.groups) {
      if (group.block != block->id || group.id == servers.id) continue;
      if (group.instance) return false;
      group.count = instances * group.perBlock;
    }
  }
  followCounts(design, before);
  return true;
}

bool layUplinks(Scenario& scenario, const UplinkWish& wish) {
  return UplinkPlanner(scenario, wish).lay();
}

}  // namespace weft

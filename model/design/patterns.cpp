#include "model/design/patterns.h"

#include <algorithm>

#include "model/core/integers.h"
#include "model/core/limits.h"

namespace weft {
namespace {

/// One instance of the block in which a pattern is laid.
struct Scope {
  int lowerSlots = 0;  ///< of a full instance, so that a part-filled one is wired like the others
  int lowersPerBlock = 0;
  int uppers = 0;
  int links = 0;
  int stripes = 0;
};

int share(int index, int of, int among) {
  return static_cast<int>(qint64{index} * among / of);
}

int railTarget(const Scope& scope, int lower, int link) {
  if (scope.uppers < scope.links) return share(link, scope.links, scope.uppers);
  return share(lower, scope.lowerSlots, scope.uppers / scope.links) * scope.links + link;
}

int stripeTarget(const Scope& scope, int lower, int link) {
  const int stripes = scope.stripes > 0 ? scope.stripes : scope.lowersPerBlock;
  return share(lower % stripes, stripes, scope.uppers) +
         share(link, scope.links, std::max(1, scope.uppers / stripes));
}

/// Links to the same upper device come together, so that they can share a twin-port cage.
int spreadTarget(const Scope& scope, int lower, int link) {
  const int offset = scope.links > scope.uppers ? share(link, scope.links, scope.uppers) : link;
  const int step = scope.links % scope.uppers;
  return static_cast<int>((qint64{lower} * step + offset) % scope.uppers);
}

int upperTarget(Pattern pattern, const Scope& scope, int lower, int link) {
  switch (pattern) {
    case Pattern::Rail:
      return railTarget(scope, lower, link);
    case Pattern::TopOfRack:
      return share(lower, scope.lowerSlots, std::min(scope.uppers, scope.lowerSlots));
    case Pattern::Spread:
      return spreadTarget(scope, lower, link);
    case Pattern::Stripe:
      return stripeTarget(scope, lower, link);
    default:
      return link / scope.links;
  }
}

/// The pattern inside the one plane to which the link belongs.
int targetInPlanes(Pattern pattern, const Scope& whole, int planes, bool isHost, int lower,
                   int link) {
  Scope plane = whole;
  plane.uppers = whole.uppers / planes;
  if (isHost) {
    plane.links = pattern == Pattern::Mesh ? whole.links : ceilDiv(whole.links, planes);
    return link % planes * plane.uppers + upperTarget(pattern, plane, lower, link / planes);
  }
  plane.lowersPerBlock = ceilDiv(whole.lowersPerBlock, planes);
  plane.lowerSlots = ceilDiv(whole.lowerSlots, whole.lowersPerBlock) * plane.lowersPerBlock;
  const int within = lower % whole.lowersPerBlock;
  const int local =
      lower / whole.lowersPerBlock * plane.lowersPerBlock + within % plane.lowersPerBlock;
  return within / plane.lowersPerBlock * plane.uppers + upperTarget(pattern, plane, local, link);
}

/// The upper devices that one lower device meets in a mesh.
int meshedUppers(const Group& lower, const Bundle& bundle, int uppers) {
  const int planes = std::min(bundle.planes, uppers);
  return uppers / planes * (isSwitch(lower.role) ? 1 : planes);
}

}  // namespace

int linksOfLowerDevice(const Design& design, const Bundle& bundle) {
  if (bundle.pattern != Pattern::Mesh) return bundle.links;
  const Group& lower = *design.group(bundle.lower);
  const Group& upper = *design.group(bundle.upper);
  const int uppers =
      std::min(upper.count, design.devicesPerInstance(upper, design.commonBlock(lower, upper)));
  return static_cast<int>(std::min<qint64>(
      qint64{bundle.links} * meshedUppers(lower, bundle, uppers), limit::links + 1));
}

double linksAskedFor(const Design& design, const Bundle& bundle) {
  if (bundle.pattern == Pattern::Explicit) return static_cast<double>(bundle.pairs.size());
  const Group& lower = *design.group(bundle.lower);
  const Group& upper = *design.group(bundle.upper);
  const int uppers =
      std::min(upper.count, design.devicesPerInstance(upper, design.commonBlock(lower, upper)));
  return 1.0 * lower.count * bundle.links *
         (bundle.pattern == Pattern::Mesh ? meshedUppers(lower, bundle, uppers) : 1);
}

void layLinks(const Design& design, const Bundle& bundle,
              const std::function<bool(int upper)>& hasFreePort,
              const std::function<void(DevicePair)>& lay) {
  const Group& lower = *design.group(bundle.lower);
  const Group& upper = *design.group(bundle.upper);
  if (bundle.pattern == Pattern::Explicit) {
    for (const DevicePair& pair : bundle.pairs) {
      if (pair.lower < lower.count && pair.upper < upper.count) lay(pair);
    }
    return;
  }
  const ItemId block = design.commonBlock(lower, upper);
  const int lowerSlots = design.devicesPerInstance(lower, block);
  const int upperSlots = design.devicesPerInstance(upper, block);
  const int instances =
      std::min(ceilDiv(lower.count, lowerSlots), ceilDiv(upper.count, upperSlots));
  for (int instance = 0; instance < instances; ++instance) {
    const int firstLower = instance * lowerSlots;
    const int firstUpper = instance * upperSlots;
    const int uppers = std::min(upperSlots, upper.count - firstUpper);
    Scope scope{lowerSlots, lower.block.isNull() ? lower.count : lower.perBlock, uppers,
                bundle.links, bundle.stripes};
    if (bundle.pattern == Pattern::Rail || bundle.pattern == Pattern::TopOfRack) {
      // Wired as they will be after growth, so that no cable has to move.
      scope.lowerSlots = block.isNull() ? lower.places() : lowerSlots;
      scope.uppers =
          block.isNull() ? upper.places() : std::min(upperSlots, upper.places() - firstUpper);
    }
    const int planes = std::min(bundle.planes, uppers);
    const int linksEach =
        bundle.links * (bundle.pattern == Pattern::Mesh ? meshedUppers(lower, bundle, uppers) : 1);
    int filling = 0;
    for (int i = 0; i < std::min(lowerSlots, lower.count - firstLower); ++i) {
      for (int link = 0; link < linksEach; ++link) {
        const bool fills = bundle.pattern == Pattern::Fill;
        while (fills && filling + 1 < scope.uppers && !hasFreePort(firstUpper + filling)) ++filling;
        const int j =
            fills ? filling
                  : targetInPlanes(bundle.pattern, scope, planes, !isSwitch(lower.role), i, link) %
                        uppers;
        // Inside one group, each pair is joined once.
        if (bundle.lower != bundle.upper || i < j) lay({firstLower + i, firstUpper + j});
      }
    }
  }
}

}  // namespace weft

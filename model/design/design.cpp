#include "model/design/design.h"

#include <algorithm>

#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/tr.h"

namespace weft {
namespace {

template <class Items>
auto* findById(Items& items, const ItemId& id) {
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.id == id; });
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

QString networkTitle(Network network) {
  switch (network) {
    case Network::Compute:
      return Tr::tr("Compute");
    case Network::Storage:
      return Tr::tr("Storage");
    case Network::Frontend:
      return Tr::tr("Front end");
    case Network::OutOfBand:
      return Tr::tr("Out-of-band");
  }
  return {};
}

QString roleTitle(Role role) {
  switch (role) {
    case Role::Appliance:
      return Tr::tr("Appliances");
    case Role::Storage:
      return Tr::tr("Storage nodes");
    case Role::Server:
      return Tr::tr("Servers");
    case Role::Leaf:
      return Tr::tr("Leaves");
    case Role::Spine:
      return Tr::tr("Spines");
    case Role::Core:
      return Tr::tr("Cores");
  }
  return {};
}

QString patternTitle(Pattern pattern) {
  switch (pattern) {
    case Pattern::Rail:
      return Tr::tr("Rail");
    case Pattern::TopOfRack:
      return Tr::tr("Top of rack");
    case Pattern::Mesh:
      return Tr::tr("Full mesh");
    case Pattern::Spread:
      return Tr::tr("Spread in turn");
    case Pattern::Stripe:
      return Tr::tr("Striped");
    case Pattern::Fill:
      return Tr::tr("Fill free ports");
    case Pattern::Explicit:
      return Tr::tr("Single links");
  }
  return {};
}

const Block* Design::block(const ItemId& id) const {
  return findById(blocks, id);
}
const Group* Design::group(const ItemId& id) const {
  return findById(groups, id);
}
const Bundle* Design::bundle(const ItemId& id) const {
  return findById(bundles, id);
}
Group* Design::group(const ItemId& id) {
  return findById(groups, id);
}
Bundle* Design::bundle(const ItemId& id) {
  return findById(bundles, id);
}

bool Design::isManaged(const ItemId& id) const {
  return std::ranges::any_of(bundles, [&](const Bundle& links) {
    return links.lower == id && links.network == Network::OutOfBand;
  });
}

bool Design::hasSwappedPart(const ItemId& id, const Design& before) const {
  const Group* old = before.group(id);
  return old != nullptr && old->part != group(id)->part;
}

int Design::devicesPerInstance(const Group& member, const ItemId& scope) const {
  if (member.instance) return member.count;
  qint64 devices = member.perBlock;
  for (const Block* at = block(member.block); at != nullptr; at = block(at->parent)) {
    if (at->id == scope) return static_cast<int>(devices);
    devices = std::min<qint64>(devices * at->perParent, limit::devices);
  }
  return member.count;
}

int Design::instancesOf(const ItemId& id) const {
  if (id.isNull()) return 1;
  int instances = 0;
  for (const Group& member : groups) {
    if (member.block == id)
      instances = std::max(instances, member.instanceOf(member.count - 1) + 1);
  }
  for (const Block& inner : blocks) {
    if (inner.parent == id)
      instances = std::max(instances, ceilDiv(instancesOf(inner.id), inner.perParent));
  }
  return instances;
}

ItemId Design::commonBlock(const Group& a, const Group& b) const {
  if (a.instance || b.instance) return {};
  for (const Block* ofA = block(a.block); ofA != nullptr; ofA = block(ofA->parent)) {
    for (const Block* ofB = block(b.block); ofB != nullptr; ofB = block(ofB->parent)) {
      if (ofA == ofB) return ofA->id;
    }
  }
  return {};
}

}  // namespace weft

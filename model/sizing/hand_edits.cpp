#include "model/core/tr.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

template <class Item, class Field>
void keepIfPinned(Item& fresh, const Item& old, Field Item::*field, Pin pin) {
  if (old.pins.contains(pin)) fresh.*field = old.*field;
}

void keepPins(Group& fresh, const Group& old) {
  keepIfPinned(fresh, old, &Group::name, Pin::Name);
  keepIfPinned(fresh, old, &Group::part, Pin::Part);
  keepIfPinned(fresh, old, &Group::count, Pin::Count);
  keepIfPinned(fresh, old, &Group::role, Pin::Role);
  if (old.block == fresh.block) keepIfPinned(fresh, old, &Group::perBlock, Pin::Count);
  fresh.pins = old.pins;
}

void keepPins(Bundle& fresh, const Bundle& old) {
  keepIfPinned(fresh, old, &Bundle::pattern, Pin::Pattern);
  keepIfPinned(fresh, old, &Bundle::pairs, Pin::Pattern);
  keepIfPinned(fresh, old, &Bundle::links, Pin::Links);
  keepIfPinned(fresh, old, &Bundle::rate, Pin::Rate);
  fresh.media = old.media;
  fresh.pins = old.pins;
}

}  // namespace

QStringList keepHandEdits(Design& design, Design fresh) {
  QStringList lost;
  fresh.deleted = design.deleted;
  fresh.lastDrawnNumber = design.lastDrawnNumber;
  for (const Block& block : design.blocks) {
    if (block.id.isDrawn()) fresh.blocks.push_back(block);
  }
  for (Block& block : fresh.blocks) {
    if (fresh.block(block.parent) == nullptr) block.parent = {};
  }

  std::erase_if(fresh.groups, [&](const Group& group) { return fresh.deleted.contains(group.id); });
  for (Group old : design.groups) {
    if (old.id.isDrawn()) {
      if (fresh.block(old.block) == nullptr) old.block = {};
      fresh.groups.push_back(old);
    } else if (Group* group = fresh.group(old.id)) {
      keepPins(*group, old);
    } else if (!old.pins.empty()) {
      lost << Tr::tr("The design no longer has %1, so your changes to it are gone.").arg(old.name);
    }
  }

  const auto hasBothEnds = [&](const Bundle& bundle) {
    return fresh.group(bundle.lower) != nullptr && fresh.group(bundle.upper) != nullptr;
  };
  std::erase_if(fresh.bundles, [&](const Bundle& bundle) {
    return fresh.deleted.contains(bundle.id) || !hasBothEnds(bundle);
  });
  for (const Bundle& old : design.bundles) {
    if (old.id.isDrawn() && hasBothEnds(old)) {
      fresh.bundles.push_back(old);
    } else if (Bundle* bundle = fresh.bundle(old.id)) {
      keepPins(*bundle, old);
    } else if (old.id.isDrawn() || !old.pins.empty() || !old.media.isEmpty()) {
      lost << Tr::tr("Your links between %1 and %2 no longer have a place.")
                  .arg(design.group(old.lower)->name, design.group(old.upper)->name);
    }
  }
  for (const RackMove& move : design.moves) {
    const Group* group = fresh.group(move.group);
    if (group != nullptr && move.ordinal < group->places()) {
      fresh.moves.push_back(move);
    } else if (const Group* old = design.group(move.group)) {
      lost << Tr::tr("The design no longer has %1, which you had moved.")
                  .arg(old->deviceName(move.ordinal));
    }
  }
  design = std::move(fresh);
  return lost;
}

}  // namespace weft

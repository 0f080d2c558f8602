#include "model/editing/item_edits.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
#include "model/editing/apply_settings.h"
#include "model/editing/drawing.h"
#include "model/editing/drawn_changes.h"
#include "model/editing/drawn_counts.h"
#include "model/editing/drawn_parts.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

template <class Item, class Field>
void pinIfChanged(Item& edited, const Item& before, Field Item::*field, Pin pin) {
  if (!edited.id.isDrawn() && edited.*field != before.*field) edited.pins.insert(pin);
}

/// Its links follow, and that is said.
QStringList updateDrawnGroup(Scenario& scenario, const Group& edited) {
  const Scenario before = scenario;
  const Group& old = *before.design.group(edited.id);
  *scenario.design.group(edited.id) = edited;
  requireExpandable(scenario.design, scenario.catalog);
  followCounts(scenario.design, before.design);
  followParts(scenario, before.design);
  if (old.count != edited.count) joinManagementPair(scenario, edited.id);
  requireExpandable(scenario.design, scenario.catalog);
  const bool isWired = std::ranges::any_of(before.design.bundles, [&](const Bundle& bundle) {
    return bundle.lower == edited.id || bundle.upper == edited.id;
  });
  return isWired ? changesToDrawing(before, scenario) : QStringList();
}

}  // namespace

QStringList updateGroup(Scenario& scenario, Group edited) {
  Group& group = *scenario.design.group(edited.id);
  if (edited.name.trimmed().isEmpty()) throw InputError(Tr::tr("A group needs a name."));
  for (const Group& other : scenario.design.groups) {
    if (other.id != edited.id && other.name == edited.name) {
      throw InputError(Tr::tr("Another group is already called %1.").arg(edited.name));
    }
  }
  std::vector<Assignment> requirements;
  if (edited.id == sized::servers) {
    if (edited.count != group.count)
      requirements.push_back(
          {setting::servers.key,
           QString::number(
               ceilDiv(edited.count, hostsPerServer(scenario.catalog.at(edited.part))))});
    if (edited.part != group.part) requirements.push_back({setting::server.key, edited.part});
  } else {
    pinIfChanged(edited, group, &Group::count, Pin::Count);
    pinIfChanged(edited, group, &Group::perBlock, Pin::Count);
    pinIfChanged(edited, group, &Group::part, Pin::Part);
  }
  pinIfChanged(edited, group, &Group::name, Pin::Name);
  pinIfChanged(edited, group, &Group::role, Pin::Role);
  if (!scenario.design.isSized) return updateDrawnGroup(scenario, edited);
  group = std::move(edited);
  QStringList lost = applySettings(scenario, requirements);
  requireExpandable(scenario.design, scenario.catalog);
  return lost;
}

void updateBundle(Scenario& scenario, Bundle edited) {
  Bundle& bundle = *scenario.design.bundle(edited.id);
  pinIfChanged(edited, bundle, &Bundle::pattern, Pin::Pattern);
  pinIfChanged(edited, bundle, &Bundle::pairs, Pin::Pattern);
  pinIfChanged(edited, bundle, &Bundle::links, Pin::Links);
  pinIfChanged(edited, bundle, &Bundle::rate, Pin::Rate);
  bundle = std::move(edited);
  requireExpandable(scenario.design, scenario.catalog);
}

void unpin(Scenario& scenario, const ItemId& id) {
  if (Group* group = scenario.design.group(id)) group->pins.clear();
  if (Bundle* bundle = scenario.design.bundle(id)) bundle->pins.clear();
  if (scenario.design.isSized)
    keepHandEdits(scenario.design, sizeDesign(scenario.settings, scenario.catalog));
}

}  // namespace weft

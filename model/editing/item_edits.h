#pragma once

#include "model/design/scenario.h"

/// Edits to one group or bundle. On a sized item they pin what they change. They throw InputError.
namespace weft {

/// Replaces the group that has the same id. The count and part of the sized servers are
/// requirements, so changing them sizes the fabric again; returns what that lost, as applySettings.
/// In a drawing, links follow a new count or part, and it returns how.
QStringList updateGroup(Scenario& scenario, Group edited);
void updateBundle(Scenario& scenario, Bundle edited);

/// Hands the item back to sizing.
void unpin(Scenario& scenario, const ItemId& id);

}  // namespace weft

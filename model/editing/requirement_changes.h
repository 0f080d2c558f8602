#pragma once

#include <set>

#include "model/design/scenario.h"

/// What a change of one requirement does to the others.
namespace weft {

using SettingSet = std::set<const SettingSpec*>;

/// Sets them all. A new blueprint brings its settings, an empty value goes back to the blueprint's,
/// and earlier settings that would contradict the new ones go. Returns those that were assigned.
/// Throws InputError.
SettingSet assignSettings(Scenario& scenario, const std::vector<Assignment>& assignments);

/// Takes away the blueprint's rules for the shape of its fabric, which hold for its hardware only,
/// unless they were `assigned`. Returns whether there were any.
bool dropShapeOfBlueprint(Settings& settings, const SettingSet& assigned);

}  // namespace weft

#pragma once

#include <initializer_list>

#include "model/editing/requirement_changes.h"

namespace weft {

/// What some assignments ask of a drawn or imported design.
struct DrawnRequest {
  Settings inForce;     ///< as requirementsOfDrawing() read them before
  Settings wanted;      ///< from which sizing would make the drawing's like, with the changes
  SettingSet assigned;  ///< the requirements that were given a value
  SettingSet changed;   ///< those whose value was not in force, and any that gave way to them

  [[nodiscard]] bool changes(std::initializer_list<const SettingSpec*> specs) const;
  [[nodiscard]] bool changesServers() const;
  [[nodiscard]] bool changesSwitches() const;
};

/// `scenario` has the settings from before the assignments; only its catalog may gain a part. An
/// empty value means "as drawn". Throws InputError.
DrawnRequest requestOfDrawing(Scenario& scenario, const std::vector<Assignment>& assignments);

}  // namespace weft

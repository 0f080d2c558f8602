#pragma once

#include "model/catalog/blueprint.h"
#include "model/design/scenario.h"

namespace weft {

/// A setting that is not as the design's blueprint has it. Empty text stands for Weft's choice.
struct Departure {
  const SettingSpec* spec = nullptr;
  QString inBlueprint;
  QString inDesign;
};

/// The size, the site and which networks are quoted are the project's own, and no departure.
std::vector<Departure> departures(const Scenario& scenario, const Blueprint& blueprint);

/// Whether a sized design has items that were drawn, pinned or deleted by hand.
bool hasHandEdits(const Design& design);

/// The scenario's hardware and traffic settings, without its size and site.
Blueprint blueprintFrom(const Scenario& scenario, const QString& id);

/// Whether the setting says which server is bought.
bool namesSystem(const SettingSpec& spec);

}  // namespace weft

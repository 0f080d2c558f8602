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

/// Whether both values of the setting stand for the same part or choice.
bool meansTheSame(const SettingSpec& spec, const QString& one, const QString& other,
                  const Catalog& catalog);

/// The storage, front end and management that the maker of a rack-scale system asks for, by key.
/// A blueprint for a network alone takes them over, so that offers serve the same needs.
QMap<QString, QString> demandsOfSystem(const Scenario& scenario, const Blueprint& blueprint);

/// Whether the setting says which server is bought.
bool namesSystem(const SettingSpec& spec);

}  // namespace weft

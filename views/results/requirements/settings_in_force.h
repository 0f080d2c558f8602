#pragma once

#include "simengine/study/evaluation.h"
#include "views/results/table.h"

namespace weft {

/// Where a value in force comes from.
enum class Whose { User, Blueprint, Design, Default };
constexpr auto enumNames(Whose /*unused*/) {
  return std::array{"user", "blueprint", "design", "default"};
}
QString whoseTitle(Whose whose);

struct InForce {
  QString value;  ///< in canonical form; empty where there is none, or no single one
  QString text;   ///< for people, in their locale
  Whose whose = Whose::Default;
  bool isRelevant = true;  ///< it applies, or the user has set it all the same
  QString note;            ///< why it is not what the user asked for, or has no effect
};

/// The settings that the scenario's blueprint brings, by key.
QMap<QString, QString> settingsOfBlueprint(const Scenario& scenario);

/// Either part of the evaluation may be missing.
InForce inForce(const SettingSpec& spec, const Scenario& scenario, const Evaluation& evaluation,
                const QMap<QString, QString>& ofBlueprint);

/// A canonical value as people read it.
QString textOfValue(const SettingSpec& spec, const QString& value, const Catalog& catalog);
/// One of a setting's choices, as people read it.
QString titleOfChoice(const SettingSpec& spec, const QString& name);

/// The relevant ones of `specs`, with their values and whose they are.
Table inForceTable(const std::vector<const SettingSpec*>& specs, const Scenario& scenario,
                   const Evaluation& evaluation);

}  // namespace weft

#include "model/core/format.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/tr.h"
#include "views/report/phrases.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

/// Prices are not among them, since a discount or a margin is no requirement.
constexpr std::array requirementSections{SettingTopic::Cluster, SettingTopic::Fabric,
                                         SettingTopic::Site, SettingTopic::Traffic,
                                         SettingTopic::Placement};

/// The defaults that a customer should confirm; the others are details of the model.
constexpr std::array notableDefaults{"transport", "wiring",    "oversubscription", "media",
                                     "networks",  "rack-kw",   "cooling",          "rack-units",
                                     "rack-kg",   "balancing", "placement"};

QString settingText(const SettingSpec& spec, const Scenario& scenario) {
  const QString value = scenario.settings.text(spec);
  if (const Part* part = spec.lookup != Lookup::None ? scenario.catalog.find(value) : nullptr)
    return part->name();
  if (spec.kind == ValueKind::Integer && *spec.unit == '\0') return formatCount(value.toLongLong());
  if (spec.choices.isEmpty()) return spec.display(value);
  QStringList titles;
  for (const QString& choice : value.split(',')) {
    const auto network = enumFromName<Network>(choice);
    titles << (network ? networkTitle(*network) : choiceTitle(choice));
  }
  return titles.join(", ");
}

void writeRequirements(const Source& source, Section& section) {
  const Scenario& scenario = source.scenario();
  Table table{"lll", {Tr::tr("Requirement"), Tr::tr("Value"), Tr::tr("Origin")}};
  for (const SettingTopic section : requirementSections) {
    bool hasTitle = false;
    for (const SettingSpec* spec : allSettings()) {
      if (spec->topic != section) continue;
      const bool isStated = scenario.settings.isSet(*spec);
      // A default that sizing reads says nothing about a design that was drawn.
      const bool isAssumed = *spec->fallback != '\0' &&
                             std::count(notableDefaults.begin(), notableDefaults.end(),
                                        std::string_view(spec->key)) > 0 &&
                             (scenario.design.isSized || !spec->resizes);
      if (!isStated && !isAssumed) continue;
      if (!std::exchange(hasTitle, true)) table.addGroup(topicTitle(section));
      table.add({Tr::tr(spec->label), settingText(*spec, scenario),
                 isStated ? Tr::tr("Stated") : Tr::tr("Assumed")});
    }
  }
  section.add(Paragraph{scenario.design.isSized
                            ? Tr::tr("The design was sized from these requirements. Please confirm "
                                     "those marked as assumed.")
                            : Tr::tr("The design was drawn or imported, and is judged under these "
                                     "conditions. Please confirm those marked as assumed.")});
  section.add(std::move(table));
}

const ReportSection requirementsSection({"requirements", QT_TRANSLATE_NOOP("Weft", "Requirements"),
                                         200, writeRequirements});

}  // namespace
}  // namespace weft::report

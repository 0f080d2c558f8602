#include "model/core/format.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "views/report/phrases.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

/// Prices are not among them, since a discount or a margin is no requirement.
constexpr std::array requirementTopics{SettingTopic::Cluster, SettingTopic::Fabric,
                                       SettingTopic::Site, SettingTopic::Traffic,
                                       SettingTopic::Placement};

/// The defaults that a customer should confirm; the others are details of the model.
const std::array<const SettingSpec*, 11> notableDefaults{
    &setting::transport,  &setting::wiring,    &setting::oversubscription, &setting::media,
    &setting::networks,   &setting::rackPower, &setting::cooling,          &setting::rackUnits,
    &setting::rackWeight, &setting::balancing, &setting::placement};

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
  Table table{{Tr::tr("Requirement"), Tr::tr("Value"), Tr::tr("Origin")}};
  for (const SettingTopic topic : requirementTopics) {
    bool hasTitle = false;
    for (const SettingSpec* spec : allSettings()) {
      if (spec->topic != topic) continue;
      const bool isStated = scenario.settings.isSet(*spec);
      // A default that sizing reads says nothing about a design that was drawn.
      const bool isAssumed = *spec->fallback != '\0' &&
                             std::ranges::count(notableDefaults, spec) > 0 &&
                             (scenario.design.isSized || !spec->resizes);
      if (!isStated && !isAssumed) continue;
      if (!std::exchange(hasTitle, true)) table.addGroup({topicTitle(topic)});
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

const ReportSection requirementsSection({ReportPart::Requirements,
                                         QT_TRANSLATE_NOOP("Weft", "Requirements"), 200,
                                         writeRequirements});

}  // namespace
}  // namespace weft::report

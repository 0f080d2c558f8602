#include "views/widgets/setting_fields.h"

#include <QRegularExpression>

#include "model/catalog/model_json.h"
#include "model/core/countries.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/local_values.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "views/results/requirements/subjects.h"
#include "views/results/requirements/values_in_design.h"
#include "views/widgets/blueprint_list.h"
#include "views/widgets/part_picker.h"

namespace weft {
namespace {

const std::vector<Choice>& modelChoices() {
  static const std::vector<Choice> all = [] {
    std::vector<Choice> choices;
    for (const QString& name : modelPresets()) choices.push_back({name, loadModel(name).name});
    return choices;
  }();
  return all;
}

std::vector<Choice> vendorChoices(const Catalog& catalog) {
  std::vector<Choice> choices;
  for (const QString& vendor : catalog.switchVendors()) choices.push_back({vendor, vendor});
  choices.push_back({"generic", Tr::tr("Generic")});
  return choices;
}

/// Those that do not depend on the design.
std::vector<Choice> fixedChoices(const SettingSpec& spec) {
  if (spec.lookup == Lookup::Model) return modelChoices();
  std::vector<Choice> choices;
  if (&spec == &setting::country) {
    for (const QString& code : countryCodes()) choices.push_back({code, countryName(code)});
  }
  if (&spec == &setting::currency) {
    for (const QString& code : currencyCodes()) choices.push_back({code, currencyTitle(code)});
  }
  for (const QString& name : spec.choices) {
    // The compute network is always there.
    if (&spec != &setting::networks || name != nameOf(Network::Compute))
      choices.push_back({name, titleOfChoice(spec, name)});
  }
  return choices;
}

/// Makes the field a dialog, a list, tick boxes or a table. Returns false for a line to type in.
bool offerChoices(Field& field, const SettingSpec& spec, const SettingsSource& source) {
  if (spec.lookup == Lookup::Blueprint) {
    field.pick = [read = field.read](QWidget* parent) { return askForBlueprint(parent, read()); };
  } else if (kindNamedBy(spec)) {
    field.pick = [&spec, source, read = field.read](QWidget* parent) {
      const Scenario scenario = source.scenario();
      return askForPart(parent, requirementLabel(spec), scenario, candidatesFor(spec, scenario),
                        read());
    };
  } else if (&spec == &setting::vendor) {
    field.choices = [source] { return vendorChoices(source.scenario().catalog); };
  } else if (&spec == &setting::exchangeRates) {
    field.shape = FieldShape::ExchangeRates;
    field.choices = [source] {
      std::vector<Choice> lacking;
      for (const QString& code : missingExchangeRates(source.scenario()))
        lacking.push_back({code, code});
      return lacking;
    };
  } else if (std::vector<Choice> fixed = fixedChoices(spec); !fixed.empty()) {
    field.choices = [all = std::move(fixed)] { return all; };
    if (spec.kind == ValueKind::ChoiceList) field.shape = FieldShape::TickBoxes;
  } else {
    return false;
  }
  return true;
}

/// A rack-scale system is asked for as "16 racks". Any other text is returned as it is.
QString racksAsGpus(const SettingSpec& spec, const QString& typed, const Scenario& scenario) {
  static const QRegularExpression racks(R"(^\s*(\d{1,6})\s*racks?\s*$)",
                                        QRegularExpression::CaseInsensitiveOption);
  const auto match = racks.match(typed);
  if (!match.hasMatch() || (&spec != &setting::gpus && &spec != &setting::growTo)) return typed;
  const std::optional<int> gpus = gpusOfRackSystem(scenario);
  return gpus ? QString::number(match.captured(1).toLongLong() * *gpus) : typed;
}

}  // namespace

SettingsSource SettingsSource::of(Document& document) {
  return {[&document]() -> const Scenario& { return document.scenario(); },
          [&document](const SettingSpec& spec, const QString& value) {
            document.set(Tr::tr("Change %1").arg(Tr::tr(spec.label)), {{spec.key, value}});
          },
          [&document] {
            const Evaluator& evaluator = document.evaluator();
            return Evaluation{evaluator.latest().inventory, evaluator.complete().simulation};
          }};
}

const QMap<QString, QString>& SettingsSource::ofBlueprint() const {
  if (followed->settings != scenario().settings)
    *followed = {scenario().settings, settingsOfBlueprint(scenario())};
  return followed->brought;
}

InForce SettingsSource::inForceOf(const SettingSpec& spec) const {
  return inForce(spec, scenario(), results(), ofBlueprint());
}

Field settingField(const SettingSpec& spec, const SettingsSource& source) {
  Field field{.name = spec.key, .label = requirementLabel(spec), .help = Tr::tr(spec.help)};
  field.read = [&spec, source] { return source.inForceOf(spec).value; };
  field.placeholder = [&spec, source] { return source.inForceOf(spec).text; };
  field.status = [&spec, source] {
    const InForce now = source.inForceOf(spec);
    return FieldStatus{now.isRelevant, now.whose == Whose::User ? Emphasis::Own : Emphasis::Follows,
                       now.note, whoseTitle(now.whose)};
  };
  field.write = [&spec, source](const QString& typed) {
    const QString value = typedValue(spec, racksAsGpus(spec, typed, source.scenario()));
    source.write(spec, value.isEmpty() ? source.ofBlueprint().value(spec.key) : value);
  };
  if (!offerChoices(field, spec, source)) {
    // What follows from other values is the placeholder: grey, and gone at the first keystroke.
    field.read = [&spec, source] {
      const InForce now = source.inForceOf(spec);
      return now.whose == Whose::User ? localValue(spec, now.value) : QString();
    };
  }
  // A size has no automatic value, and neither has a name or a rate.
  const bool isStated = &spec == &setting::gpus || &spec == &setting::servers ||
                        spec.topic == SettingTopic::Project ||
                        field.shape == FieldShape::ExchangeRates;
  if (!isStated) field.reset = [write = field.write] { write({}); };
  return field;
}

void addTopics(FieldForm& form, std::initializer_list<SettingTopic> sections,
               const SettingsSource& source) {
  for (const SettingTopic section : sections) {
    form.addHeading(topicTitle(section));
    for (const SettingSpec* spec : allSettings()) {
      if (spec->topic == section) form.add(settingField(*spec, source));
    }
  }
}

}  // namespace weft

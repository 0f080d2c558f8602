#include "views/results/requirements/subjects.h"

#include <algorithm>

#include "model/core/settings/choice_titles.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

QString wordsNaming(const SettingSpec& spec) {
  QStringList words{Tr::tr(spec.label), requirementLabel(spec), spec.key};
  for (const QString& choice : spec.choices) words << choice << choiceTitle(choice);
  // Whoever changes the currency needs its rate next.
  if (&spec == &setting::exchangeRates) words << wordsNaming(setting::currency);
  return words.join(' ');
}

}  // namespace

std::vector<const SettingSpec*> firstRequirements() {
  using namespace setting;
  return {&blueprint,        &gpus,      &growTo, &server,    &nic,   &switchModel,  &transport,
          &oversubscription, &balancing, &model,  &rackPower, &halls, &roomDistance, &networks};
}

QString requirementLabel(const SettingSpec& spec) {
  if (&spec == &setting::growTo) return Tr::tr("Growing to");
  if (&spec == &setting::server) return Tr::tr("System");
  if (&spec == &setting::switchModel) return Tr::tr("Leaves");
  return Tr::tr(spec.label);
}

std::vector<Subject> settingSubjects() {
  using enum SettingTopic;
  return {{"site", Tr::tr("Site"), {Site}},
          {"job", Tr::tr("Job"), {Job, Parallelism, Placement, Run, ModelShape}},
          {"transport", Tr::tr("Transport"), {Traffic, Congestion}},
          {"prices", Tr::tr("Prices"), {Prices, Extras}},
          {"servers", Tr::tr("Servers"), {Cluster}},
          {"fabric", Tr::tr("Fabric"), {Fabric}},
          {"serving", Tr::tr("Serving"), {Serving}},
          {"tests", Tr::tr("Tests"), {Acceptance}},
          {"addresses", Tr::tr("Addresses"), {Addressing}},
          {"project", Tr::tr("Project"), {Project, Report}}};
}

std::vector<const SettingSpec*> searchSettings(const QString& query) {
  const QStringList words = query.split(' ', Qt::SkipEmptyParts);
  const auto find = [&](bool readsHelp) {
    std::vector<const SettingSpec*> found = allSettings();
    std::erase_if(found, [&](const SettingSpec* spec) {
      const QString text = wordsNaming(*spec) + ' ' + (readsHelp ? Tr::tr(spec->help) : QString());
      return spec->topic == SettingTopic::Quote ||
             !std::ranges::all_of(words, [&](const QString& word) {
               return text.contains(word, Qt::CaseInsensitive);
             });
    });
    return found;
  };
  const std::vector<const SettingSpec*> byName = find(false);
  return byName.empty() ? find(true) : byName;
}

}  // namespace weft

#include "model/editing/apply_settings.h"

#include <algorithm>

#include <QFileInfo>

#include "model/catalog/model_json.h"
#include "model/core/error.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/schedule_settings.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
#include "model/design/pricing.h"
#include "model/editing/drawn_servers.h"
#include "model/editing/redraw.h"
#include "model/editing/requirement_changes.h"
#include "model/io/measurements/request_file.h"
#include "model/io/workloads/workload_file.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

FileReading nextReading(const ReadingSource& files) {
  return files ? files() : FileReading();
}

// These leave only a name in the setting. A path means nothing on the next machine, and may say
// more than the customer should see.

void readNamedRequests(Scenario& scenario, const ReadingSource& files) {
  const QString path = scenario.settings.get(setting::requestFile);
  const bool namesTheCopy = scenario.requests && scenario.requests->name == path;
  if (!namesTheCopy || QFileInfo::exists(path))
    storeRequests(scenario, readRequestLog(path, nextReading(files)));
}

void readNamedWorkload(Scenario& scenario, const ReadingSource& files) {
  const QString path = scenario.settings.get(setting::workloadFile);
  const bool namesTheCopy = scenario.ownWorkload && scenario.ownWorkload->name == path;
  if (namesTheCopy && !QFileInfo::exists(path)) return;
  scenario.ownWorkload = readOwnWorkload(path, nextReading(files));
  scenario.settings.set(setting::workloadFile, scenario.ownWorkload->name);
}

void readNamedModel(Scenario& scenario, const ReadingSource& files) {
  const QString presetOrPath = scenario.settings.get(setting::model);
  scenario.model = loadModel(presetOrPath);
  if (!modelPresets().contains(presetOrPath))
    scenario.settings.set(setting::model, scenario.model.name);
  if (modelPresets().contains(presetOrPath.toLower())) return;
  const FileReading reading = nextReading(files);
  reading.account().origin = presetOrPath;
  reading.setFormat(Tr::tr("Hugging Face configuration"));
  for (const QString& unknown : scenario.model.unknown) reading.ignoreColumn(unknown);
}

Design sizedWithRulesThatFit(Scenario& scenario, const SettingSet& assigned) {
  try {
    return sizeDesign(scenario.settings, scenario.catalog);
  } catch (const InputError&) {
    const bool hasOtherSwitch =
        assigned.contains(&setting::switchModel) || assigned.contains(&setting::vendor) ||
        assigned.contains(&setting::switchPorts) || assigned.contains(&setting::wiring) ||
        assigned.contains(&setting::planes);
    if (!hasOtherSwitch || !dropShapeOfBlueprint(scenario.settings, assigned)) throw;
  }
  return sizeDesign(scenario.settings, scenario.catalog);
}

}  // namespace

QStringList applySettings(Scenario& scenario, const std::vector<Assignment>& assignments,
                          const ReadingSource& files) {
  const auto isRequirement = [](const Assignment& one) { return settingByKey(one.key).resizes; };
  std::optional<DrawnRequest> ofDrawing;
  if (isDrawing(scenario.design) && std::ranges::any_of(assignments, isRequirement))
    ofDrawing = requestOfDrawing(scenario, assignments);
  const SettingSet assigned = assignSettings(scenario, assignments);
  requireReadablePrices(scenario.settings);
  if (!scenario.settings.isSet(setting::requestFile)) {
    scenario.requests.reset();
  } else if (assigned.contains(&setting::requestFile)) {
    readNamedRequests(scenario, files);
  }
  if (!scenario.settings.isSet(setting::workloadFile)) {
    scenario.ownWorkload.reset();
  } else if (assigned.contains(&setting::workloadFile)) {
    readNamedWorkload(scenario, files);
  }
  if (assigned.contains(&setting::model)) readNamedModel(scenario, files);

  if (ofDrawing) return redraw(scenario, *ofDrawing);
  const bool hasSize = assigned.contains(&setting::gpus) || assigned.contains(&setting::servers);
  if (hasSize && awaitsServers(scenario.design)) {
    QStringList said = addServersToDrawing(scenario);
    const DrawnRequest others = requestOfDrawing(scenario, assignments);
    return said << redraw(scenario, others);
  }
  scenario.design.isSized |= hasSize;
  if (!scenario.design.isSized || std::ranges::none_of(assigned, &SettingSpec::resizes)) return {};
  QStringList lost = keepHandEdits(scenario.design, sizedWithRulesThatFit(scenario, assigned));
  requireExpandable(scenario.design, scenario.catalog);
  return lost;
}

Scenario sizedScenario(const std::vector<Assignment>& assignments, const ReadingSource& files) {
  Scenario scenario = emptyScenario();
  applySettings(scenario, assignments, files);
  if (!scenario.design.isSized)
    applySettings(scenario, {{setting::gpus.key, setting::gpus.fallback}});
  return scenario;
}

}  // namespace weft

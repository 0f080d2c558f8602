#include "model/editing/drills.h"

#include <algorithm>

#include <QJsonArray>
#include <QJsonObject>

#include "model/core/integers.h"
#include "model/core/json_reader.h"
#include "model/core/settings/acceptance_settings.h"

namespace weft {
namespace {

constexpr const char* drillKey = "variant.failures";
constexpr const char* savedDrillsKey = "failure-scenarios";
constexpr int mostFailuresInADrill = 256;
constexpr int largestOrdinal = 1 << 24;

void requireFewFailures(int failures) {
  if (failures > mostFailuresInADrill)
    throw InputError(Tr::tr("A scenario can have at most %1 failures.").arg(mostFailuresInADrill));
}

QJsonObject drillJson(const Drill& drill) {
  requireFewFailures(countOf(drill.failures));
  const auto deviceJson = [](const DeviceId& id) {
    return QJsonObject{{"group", id.group.text}, {"ordinal", id.ordinal}};
  };
  QJsonArray failures;
  for (const Failure& failure : drill.failures) {
    QJsonObject json{{"part", nameOf(failure.part)},
                     {"mode", nameOf(failure.mode)},
                     {"device", deviceJson(failure.device)}};
    if (failure.part != FailedPart::Device) {
      json["peer"] = deviceJson(failure.peer);
      json["parallel"] = failure.parallel;
    }
    if (failure.mode == FailureMode::Degraded) json["share"] = failure.share;
    failures << json;
  }
  return {{"failures", failures}, {"moment", drill.moment}};
}

Drill readDrill(const JsonReader& json) {
  const auto readDevice = [](const JsonReader& id) {
    return DeviceId{{id.text("group")}, id.integer("ordinal", 0, largestOrdinal)};
  };
  Drill drill{.moment = json.numberOr("moment", Drill().moment, 0, 1)};
  for (const JsonReader& entry : json.objects("failures")) {
    Failure failure{entry.choice<FailedPart>("part"), entry.choice<FailureMode>("mode"),
                    readDevice(entry.object("device"))};
    if (failure.part != FailedPart::Device) {
      failure.peer = readDevice(entry.object("peer"));
      failure.parallel = entry.integer("parallel", 0, largestOrdinal);
    }
    if (failure.mode == FailureMode::Degraded) failure.share = entry.number("share", 0.01, 1);
    drill.failures.push_back(failure);
    requireFewFailures(countOf(drill.failures));
  }
  return drill;
}

void requireSavedDrill(const Scenario& scenario, const QString& name) {
  const QStringList names = scenario.attachments.value(savedDrillsKey).keys();
  if (names.contains(name)) return;
  throw InputError(Tr::tr("There is no failure scenario \"%1\". The project has: %2.")
                       .arg(name.left(60), names.isEmpty() ? Tr::tr("none") : names.join(", ")));
}

}  // namespace

bool hasDrill(const Scenario& scenario) {
  return scenario.attachments.contains(drillKey);
}

Drill drillOf(const Scenario& scenario) {
  return readDrill({scenario.attachments.value(drillKey), Tr::tr("The failures in force")});
}

void setDrill(Scenario& scenario, const Drill& drill) {
  if (drill.failures.empty()) {
    scenario.attachments.remove(drillKey);
  } else {
    scenario.attachments.insert(drillKey, drillJson(drill));
  }
}

Scenario repaired(Scenario scenario) {
  setDrill(scenario, {});
  return scenario;
}

void toggleFailure(Drill& drill, const Failure& failure, const Inventory& inventory) {
  const FailureSite site = siteOf(failure, inventory);
  const auto earlier = std::ranges::find_if(
      drill.failures, [&](const Failure& other) { return siteOf(other, inventory) == site; });
  if (earlier == drill.failures.end()) {
    drill.failures.push_back(failure);
  } else if (earlier->mode == failure.mode) {
    drill.failures.erase(earlier);
  } else {
    *earlier = failure;
  }
}

QMap<QString, Drill> savedDrills(const Scenario& scenario) {
  const JsonReader json(scenario.attachments.value(savedDrillsKey),
                        Tr::tr("The saved failure scenarios"));
  QMap<QString, Drill> drills;
  for (const QString& name : json.keys()) drills.insert(name, readDrill(json.object(name)));
  return drills;
}

Drill savedDrill(const Scenario& scenario, const QString& name) {
  requireSavedDrill(scenario, name);
  return savedDrills(scenario).value(name);
}

void saveDrill(Scenario& scenario, const QString& name, const Drill& drill) {
  if (name.trimmed().isEmpty()) throw InputError(Tr::tr("A failure scenario needs a name."));
  if (drill.failures.empty())
    throw InputError(Tr::tr("Nothing has failed, so there is nothing to save."));
  scenario.attachments[savedDrillsKey].insert(name.trimmed(), drillJson(drill));
}

void removeDrill(Scenario& scenario, const QString& name) {
  requireSavedDrill(scenario, name);
  QJsonObject drills = scenario.attachments.take(savedDrillsKey);
  drills.remove(name);
  if (!drills.isEmpty()) scenario.attachments.insert(savedDrillsKey, drills);
}

bool recoverAlike(const Settings& a, const Settings& b) {
  return std::ranges::all_of(
      setting::ofRecovery, [&](const SettingSpec* spec) { return a.text(*spec) == b.text(*spec); });
}

}  // namespace weft

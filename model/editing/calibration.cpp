#include "model/editing/calibration.h"

#include <QJsonArray>

#include "model/core/format.h"
#include "model/core/json_reader.h"

namespace weft {
namespace {

const QString calibrationKey = "variant.calibration";

}  // namespace

QString Calibration::describe() const {
  QStringList parts;
  for (const SettingChange& change : changes) {
    parts << Tr::tr("%1 from %2 to %3")
                 .arg(change.key, change.before.isEmpty() ? Tr::tr("its default") : change.before,
                      change.after);
  }
  return Tr::tr("%1. The prediction's mean error goes from %2 to %3.")
      .arg(parts.join(", "), formatPercent(errorBefore), formatPercent(errorAfter));
}

void applyCalibration(Scenario& scenario, Calibration calibration) {
  for (const SettingChange& change : calibration.changes)
    scenario.settings.set(settingByKey(change.key), change.after);
  for (const SettingChange& earlier : calibrationOf(scenario).value_or(Calibration()).changes) {
    const auto same = std::ranges::find(calibration.changes, earlier.key, &SettingChange::key);
    if (same == calibration.changes.end()) {
      calibration.changes.push_back(earlier);
    } else if (same->before == earlier.after) {
      same->before = earlier.before;
    }
  }
  QJsonArray changes;
  for (const SettingChange& change : calibration.changes) {
    changes << QJsonObject{{"key", change.key}, {"before", change.before}, {"after", change.after}};
  }
  scenario.attachments.insert(calibrationKey, {{"source", calibration.source},
                                               {"changes", changes},
                                               {"error_before", calibration.errorBefore},
                                               {"error_after", calibration.errorAfter}});
}

std::optional<Calibration> calibrationOf(const Scenario& scenario) {
  if (!scenario.attachments.contains(calibrationKey)) return std::nullopt;
  const JsonReader json(scenario.attachments.value(calibrationKey), Tr::tr("The calibration"));
  Calibration calibration{json.text("source"),
                          {},
                          json.number("error_before", 0, 1e300),
                          json.number("error_after", 0, 1e300)};
  for (const JsonReader& change : json.objects("changes")) {
    calibration.changes.push_back(
        {change.text("key"), change.textOr("before"), change.text("after")});
  }
  return calibration;
}

void removeCalibration(Scenario& scenario) {
  const Calibration calibration = calibrationOf(scenario).value_or(Calibration());
  for (const SettingChange& change : calibration.changes) {
    if (scenario.settings.stored().value(change.key) == change.after)
      scenario.settings.set(settingByKey(change.key), change.before);
  }
  scenario.attachments.remove(calibrationKey);
}

}  // namespace weft

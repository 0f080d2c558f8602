#include <algorithm>
#include <numeric>

#include "model/core/error.h"
#include "model/core/settings/setting.h"
#include "model/core/tr.h"
// A setting registers itself wherever its header is included. This file includes them all.
#include "model/core/settings/acceptance_settings.h"
#include "model/core/settings/addressing_settings.h"
#include "model/core/settings/calibration_settings.h"
#include "model/core/settings/collective_settings.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/quote_settings.h"
#include "model/core/settings/report_settings.h"
#include "model/core/settings/schedule_settings.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/traffic_settings.h"
#include "model/core/settings/workload_settings.h"

namespace weft {
namespace {

std::vector<const SettingSpec*>& registry() {
  static std::vector<const SettingSpec*> specs;
  return specs;
}

int editDistance(const QString& a, const QString& b) {
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const QChar letter : a) {
    int diagonal = row[0]++;
    for (int j = 1; j <= b.size(); ++j) {
      const int replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, replaced}));
    }
  }
  return row.back();
}

}  // namespace

void registerSetting(const SettingSpec* spec) {
  auto& specs = registry();
  const auto placeOf = [](const SettingSpec* listed) {
    return std::ranges::find(topicsInOrder, listed->topic) - topicsInOrder.begin();
  };
  specs.insert(std::ranges::upper_bound(specs, placeOf(spec), {}, placeOf), spec);
}

const std::vector<const SettingSpec*>& allSettings() {
  return registry();
}

const SettingSpec& settingByKey(const QString& key) {
  const QString wanted = key.trimmed().toLower().left(60);
  for (const SettingSpec* spec : allSettings()) {
    if (wanted == QLatin1String(spec->key)) return *spec;
  }
  const auto distance = [&](const SettingSpec* spec) { return editDistance(wanted, spec->key); };
  const SettingSpec* nearest = std::ranges::min(allSettings(), {}, distance);
  const QString hint = distance(nearest) <= 2 ? Tr::tr("Did you mean %1?").arg(nearest->key)
                                              : Tr::tr("\"weft-cli settings\" lists them all.");
  throw InputError(Tr::tr("There is no setting \"%1\". %2").arg(wanted, hint));
}

}  // namespace weft

#include "model/design/scenario.h"

#include "model/catalog/model_json.h"
#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"

namespace weft {

Scenario emptyScenario() {
  return {.catalog = Catalog::shipped(), .model = loadModel(Settings().get(setting::model))};
}

QStringList ignoredIn(const Scenario& scenario) {
  QStringList sentences;
  for (const auto& [key, value] : scenario.settings.ignored().asKeyValueRange()) {
    sentences << Tr::tr("The stored value of %1 is ignored until you set it again. %2")
                     .arg(key, value.cause);
  }
  for (const UnreadRecords* records : {&scenario.unreadShared, &scenario.unreadOwn}) {
    for (const UnreadRecord& record : *records) {
      if (!record.damage.isEmpty())
        sentences << Tr::tr("A damaged record is ignored. %1").arg(record.damage);
    }
  }
  return sentences;
}

}  // namespace weft

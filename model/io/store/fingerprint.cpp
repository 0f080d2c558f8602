#include "model/io/store/fingerprint.h"

#include <QCryptographicHash>

#include "model/catalog/model_json.h"
#include "model/catalog/part_json.h"
#include "model/design/design_json.h"
#include "model/io/store/records.h"

namespace weft {

QByteArray fingerprintOf(const Scenario& scenario) {
  QCryptographicHash hash(QCryptographicHash::Sha256);
  const auto add = [&](const QJsonObject& json) { hash.addData(compactJson(json)); };
  add(toJson(scenario.design));
  add(toJson(scenario.model));
  for (const Part* part : scenario.catalog.all()) add(toJson(*part));
  const Project project = Project::of(scenario);
  for (const StoredRecords& records : {recordsOf(project), recordsOf(project.variants.front())}) {
    for (const auto& [key, content] : records.asKeyValueRange()) add({{key, content}});
  }
  for (const auto& [key, value] : scenario.settings.stored().asKeyValueRange()) add({{key, value}});
  return hash.result();
}

}  // namespace weft

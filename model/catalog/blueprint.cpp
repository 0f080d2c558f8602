#include "model/catalog/blueprint.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/json_reader.h"
#include "model/core/settings/fabric_settings.h"

namespace weft {
namespace {

QMap<QString, QString> blueprintFiles() {
  QMap<QString, QString> pathById;
  for (const QString& folder : {QString(":/blueprints"), userBlueprintFolder()}) {
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files))
      pathById.insert(file.completeBaseName().toLower(), file.filePath());
  }
  return pathById;
}

QMap<QString, QString> readBlueprintSettings(const JsonReader& json) {
  Settings checked;
  for (const QString& key : json.keys()) {
    const QJsonValue value = json.raw().value(key);
    const QString text = value.isDouble() ? value.toVariant().toString() : json.text(key);
    const SettingSpec* spec = nullptr;
    try {
      spec = &settingByKey(key);
      checked.set(*spec, text);
    } catch (const InputError& error) {
      json.fail(key, Tr::tr("is refused: %1").arg(error.message()));
    }
    if (spec == &setting::blueprint || spec == &setting::gpus || spec == &setting::servers ||
        isSharedByVariants(spec->topic))
      json.fail(key, Tr::tr("belongs to a project, not to a blueprint"));
  }
  return checked.stored();
}

QJsonObject blueprintSettingsJson(const QMap<QString, QString>& settings) {
  QJsonObject json;
  for (const auto& [key, value] : settings.asKeyValueRange()) json.insert(key, value);
  return json;
}

}  // namespace

QString userBlueprintFolder() {
  return qEnvironmentVariable(
      "WEFT_BLUEPRINTS",
      QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/weft/blueprints");
}

Blueprint readBlueprint(const QString& path) {
  const JsonReader json = JsonReader::fromFile(path);
  for (const QString& key : json.keys()) {
    if (!QStringList{"title", "vendor", "source", "note", "settings", "suggested"}.contains(key))
      json.fail(key, Tr::tr("is no field of a blueprint"));
  }
  Blueprint blueprint{.id = QFileInfo(path).completeBaseName().toLower(),
                      .title = json.text("title"),
                      .vendor = json.textOr("vendor"),
                      .source = json.textOr("source"),
                      .note = json.textOr("note"),
                      .settings = readBlueprintSettings(json.object("settings")),
                      .isUsers = !path.startsWith(':')};
  if (json.has("suggested")) blueprint.suggested = readBlueprintSettings(json.object("suggested"));
  return blueprint;
}

std::vector<Blueprint> blueprints(QStringList* faults) {
  std::vector<Blueprint> all;
  for (const QString& path : blueprintFiles()) {
    try {
      all.push_back(readBlueprint(path));
    } catch (const InputError& error) {
      if (faults != nullptr) *faults << error.message();
    }
  }
  return all;
}

Blueprint blueprintNamed(const QString& id) {
  const QMap<QString, QString> files = blueprintFiles();
  if (files.contains(id.toLower())) return readBlueprint(files[id.toLower()]);
  throw InputError(Tr::tr("There is no blueprint \"%1\". There are: %2.")
                       .arg(id.left(60), files.keys().join(", ")));
}

std::optional<Blueprint> findBlueprint(const QString& id) {
  if (id.isEmpty()) return std::nullopt;
  try {
    return blueprintNamed(id);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

QString addBlueprint(const Blueprint& blueprint) {
  static const QRegularExpression plainName("\\A\\w[\\w.-]{0,59}\\z",
                                            QRegularExpression::UseUnicodePropertiesOption);
  if (!plainName.match(blueprint.id).hasMatch() || blueprint.id == "auto") {
    throw InputError(Tr::tr("\"%1\" cannot name a blueprint: use letters, digits and hyphens.")
                         .arg(blueprint.id.left(60)));
  }
  QString path = QDir(userBlueprintFolder()).filePath(blueprint.id + ".json");
  if (QFileInfo::exists(path))
    throw InputError(Tr::tr("%1 exists. Remove it, or choose another name.").arg(path));
  QDir().mkpath(userBlueprintFolder());
  const QJsonObject json{{"title", blueprint.title},
                         {"vendor", blueprint.vendor},
                         {"source", blueprint.source},
                         {"note", blueprint.note},
                         {"settings", blueprintSettingsJson(blueprint.settings)},
                         {"suggested", blueprintSettingsJson(blueprint.suggested)}};
  writeFileAtomically(path, QJsonDocument(json).toJson());
  return path;
}

}  // namespace weft

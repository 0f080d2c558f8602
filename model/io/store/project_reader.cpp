#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QtEndian>

#include "model/catalog/guessed_traits.h"
#include "model/catalog/model_json.h"
#include "model/catalog/part_json.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/design/design_json.h"
#include "model/design/layout_json.h"
#include "model/io/store/migrations.h"
#include "model/io/store/project_file.h"
#include "model/io/store/records.h"
#include "model/sizing/soundness.h"

namespace weft {
namespace {

constexpr int headerBytes = 100;

/// Reads SQLite's header by hand, because opening a database accepts any junk.
bool isProjectHeader(const QByteArray& header) {
  constexpr int applicationOffset = 68;
  return header.size() == headerBytes && header.startsWith("SQLite format 3") &&
         qFromBigEndian<qint32>(header.constData() + applicationOffset) == projectApplicationId;
}

quint32 formatVersionOf(const QString& path, quint32 newest) {
  constexpr int versionOffset = 60;
  QFile file(path);
  if (QFileInfo(path).isDir()) throw InputError(Tr::tr("%1 is a folder, not a file.").arg(path));
  if (!file.open(QIODevice::ReadOnly))
    throw InputError(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
  const QByteArray header = file.read(headerBytes);
  if (!isProjectHeader(header)) throw InputError(Tr::tr("%1 is not a Weft project.").arg(path));
  const auto version = qFromBigEndian<quint32>(header.constData() + versionOffset);
  if (version > newest) {
    throw InputError(
        Tr::tr("%1 was saved by a newer Weft, in format %2. This one reads up to format %3.")
            .arg(path, QString::number(version), QString::number(newest)));
  }
  if (version == 0) throw InputError(Tr::tr("%1 is not a Weft project.").arg(path));
  return version;
}

/// A view or a computed column could run for ever, and so could a trigger during a migration.
void requirePlainTables(Database& database, const QString& path) {
  if (!database.run("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger') OR rootpage = 0")
           .empty() ||
      !database
           .run("SELECT 1 FROM sqlite_master AS t, pragma_table_xinfo(t.name) AS c WHERE t.type = "
                "'table' AND c.hidden <> 0")
           .empty())
    throw InputError(Tr::tr("%1 is damaged: %2.").arg(path, Tr::tr("it holds a view")));
}

Settings readSettings(Database& database, const QVariant& variant, const QString& path) {
  Settings settings;
  for (const QVariantList& row :
       database.run("SELECT key, value FROM settings WHERE variant IS ?", {variant})) {
    try {
      settings.restore(settingByKey(row[0].toString()), row[1].toString());
    } catch (const InputError& error) {
      throw InputError(Tr::tr("%1, settings: %2").arg(path, error.message()));
    }
  }
  return settings;
}

}  // namespace

Project readProject(Database& database, const QString& path) {
  const auto damaged = [&](const QString& cause) {
    return InputError(Tr::tr("%1 is damaged: %2.").arg(path, cause));
  };
  const auto json = [&](const QVariant& text, const QString& table) {
    return JsonReader::parse(text.toByteArray(), path + ", " + table);
  };

  const auto storedRecordsOf = [&](const QVariant& variant) {
    StoredRecords all;
    for (const QVariantList& row :
         database.run("SELECT key, content FROM attachments WHERE variant IS ?", {variant}))
      all.insert(row[0].toString(), json(row[1], "attachments").raw());
    return all;
  };

  Project project{.shared = readSettings(database, {}, path)};
  readRecords(project, storedRecordsOf({}), path);
  for (const QVariantList& row : database.run("SELECT part FROM parts ORDER BY position")) {
    project.catalog.add(partFromJson(json(row[0], "parts")));
  }
  addLaterGpus(project.catalog);
  const auto catalog = database.run("SELECT content FROM documents WHERE name = 'catalog'");
  project.catalog.setEdition(catalog.empty()
                                 ? Edition::First
                                 : json(catalog[0][0], "documents").choice<Edition>("edition"));
  const auto model = database.run("SELECT content FROM documents WHERE name = 'model'");
  if (model.empty()) throw damaged(Tr::tr("it has no model"));
  project.model = modelFromJson(json(model[0][0], "documents"));
  for (const QVariantList& row : database.run(
           "SELECT position, name, is_baseline, design, layout FROM variants ORDER BY position")) {
    if (row[2].toBool()) project.baseline = countOf(project.variants);
    project.variants.push_back({row[1].toString(), readSettings(database, row[0], path),
                                designFromJson(json(row[3], "variants")),
                                layoutFromJson(json(row[4], "variants"))});
    readRecords(project.variants.back(), storedRecordsOf(row[0]), path);
  }
  requireSoundProject(project, path);
  return project;
}

Project loadProject(const QString& path, std::span<const Migration> steps) {
  const quint32 version = formatVersionOf(path, static_cast<quint32>(steps.size()) + 1);
  if (version > steps.size()) {
    Database database(QFileInfo(path).absoluteFilePath(), Database::Access::ReadOnly, path);
    requirePlainTables(database, path);
    return readProject(database, path);
  }
  const QTemporaryDir scratch;
  QFile original(path);
  const QString copy = scratch.filePath("project");
  if (!scratch.isValid() || !original.copy(copy) ||
      !QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner))
    throw InputError(Tr::tr("Cannot read %1: %2.").arg(path, original.errorString()));
  Database database(copy, Database::Access::Create, path);
  requirePlainTables(database, path);
  for (const Migration step : steps.subspan(version - 1)) step(database);
  return readProject(database, path);
}

void requireNoProjectAt(const QString& path) {
  QFile file(path);
  if (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
      isProjectHeader(file.read(headerBytes)))
    throw InputError(Tr::tr("%1 is a project; write to another file.").arg(path));
}

Project loadProject(const QString& path) {
  static_assert(releasedMigrations.size() + 1 == projectFormatVersion);
  return loadProject(path, releasedMigrations);
}

}  // namespace weft

#include <cerrno>

#include <QFile>
#include <QTemporaryDir>

#include "model/catalog/model_json.h"
#include "model/catalog/part_json.h"
#include "model/core/error.h"
#include "model/core/files.h"
#include "model/core/integers.h"
#include "model/design/design_json.h"
#include "model/design/layout_json.h"
#include "model/io/store/database.h"
#include "model/io/store/migrations.h"
#include "model/io/store/project_file.h"
#include "model/io/store/records.h"

namespace weft {
namespace {

constexpr std::array schema{
    "CREATE TABLE variants (position INTEGER PRIMARY KEY, name TEXT NOT NULL, is_baseline INTEGER "
    "NOT NULL, design TEXT NOT NULL, layout TEXT NOT NULL)",
    "CREATE TABLE settings (variant INTEGER REFERENCES variants, key TEXT NOT NULL, value TEXT NOT "
    "NULL)",
    "CREATE TABLE parts (position INTEGER PRIMARY KEY, part TEXT NOT NULL)",
    "CREATE TABLE documents (name TEXT PRIMARY KEY, content TEXT NOT NULL)",
    "CREATE TABLE attachments (variant INTEGER REFERENCES variants, key TEXT NOT NULL, content "
    "TEXT NOT NULL)"};

template <class T>
QString jsonText(const T& value) {
  return QString::fromUtf8(compactJson(toJson(value)));
}

void writeSettings(Database& database, const QVariant& variant, const Settings& settings) {
  const QMap<QString, QString> values = settings.toSave();
  for (const auto& [key, value] : values.asKeyValueRange()) {
    database.run("INSERT INTO settings VALUES (?, ?, ?)", {variant, key, value});
  }
}

void writeRecords(Database& database, const QVariant& variant, const StoredRecords& all) {
  for (const auto& [key, content] : all.asKeyValueRange()) {
    database.run("INSERT INTO attachments VALUES (?, ?, ?)",
                 {variant, key, QString::fromUtf8(compactJson(content))});
  }
}

void writeTables(Database& database, const Project& project) {
  // This is a scratch file; the copy that replaces the project is the one that is synced.
  database.run("PRAGMA synchronous = OFF");
  database.run("PRAGMA foreign_keys = ON");
  database.run(QString("PRAGMA application_id = %1").arg(projectApplicationId));
  database.run(QString("PRAGMA user_version = %1").arg(projectFormatVersion));
  database.run("BEGIN");
  for (const char* statement : schema) database.run(statement);
  writeSettings(database, {}, project.shared);
  writeRecords(database, {}, recordsOf(project));
  for (int i = 0; i < countOf(project.variants); ++i) {
    const Variant& variant = project.variants[i];
    database.run("INSERT INTO variants VALUES (?, ?, ?, ?, ?)",
                 {i, variant.name, i == project.baseline, jsonText(variant.design),
                  jsonText(variant.layout)});
    writeSettings(database, i, variant.settings);
    writeRecords(database, i, recordsOf(variant));
  }
  for (const Part* part : project.catalog.all())
    database.run("INSERT INTO parts (part) VALUES (?)", {jsonText(*part)});
  database.run("INSERT INTO documents VALUES ('model', ?)", {jsonText(project.model)});
  const QJsonObject catalog{{"edition", nameOf(project.catalog.edition())}};
  database.run("INSERT INTO documents VALUES ('catalog', ?)",
               {QString::fromUtf8(compactJson(catalog))});
  database.run("COMMIT");
}

void requireNoNewDamage(const UnreadRecords& readBack, const UnreadRecords& written) {
  for (const auto& [key, kept] : readBack.asKeyValueRange()) {
    if (!written.contains(key)) throw InputError(kept.damage);
  }
}

/// Edits check less than the reader does, so only reading shows that the two agree.
void requireItOpens(const QString& image, const Project& project, const QString& path) {
  try {
    Database database(image, Database::Access::ReadOnly, path);
    const Project readBack = readProject(database, path);
    requireNoNewDamage(readBack.unread, project.unread);
    for (int i = 0; i < countOf(project.variants); ++i)
      requireNoNewDamage(readBack.variants.at(i).unread, project.variants[i].unread);
  } catch (const InputError& error) {
    throw InputError(
        Tr::tr("Nothing was saved, since it would not open again. %1").arg(error.message()));
  }
}

}  // namespace

void saveProject(const Project& project, const QString& path) {
  const QTemporaryDir scratch;
  if (!scratch.isValid()) refuseScratchWrite(path, errno, scratch.errorString());
  QFile image(scratch.filePath("project"));
  {
    Database database(image.fileName(), Database::Access::Create, path);
    writeTables(database, project);
  }
  requireItOpens(image.fileName(), project, path);
  const QByteArray bytes = image.open(QIODevice::ReadOnly) ? image.readAll() : QByteArray();
  if (bytes.isEmpty() || bytes.size() != image.size()) {
    throw InputError(Tr::tr("Cannot write %1: %2.").arg(path, image.errorString()));
  }
  writeFileAtomically(path, bytes);
}

}  // namespace weft

#include "model/io/store/database.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

#include "model/core/error.h"
#include "model/core/tr.h"

namespace weft {

Database::Database(const QString& path, Access access, QString shownAs)
    : connection_(QUuid::createUuid().toString()), shownAs_(std::move(shownAs)), access_(access) {
  QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", connection_);
  database.setDatabaseName(path);
  if (access == Access::ReadOnly) database.setConnectOptions("QSQLITE_OPEN_READONLY");
}

Database::~Database() {
  QSqlDatabase::removeDatabase(connection_);
}

std::vector<QVariantList> Database::run(const QString& sql, const QVariantList& values) {
  const QSqlDatabase database = QSqlDatabase::database(connection_);
  if (!database.isOpen()) fail(database.lastError().text());
  QSqlQuery query(database);
  query.setForwardOnly(true);
  if (!query.prepare(sql)) fail(query.lastError().databaseText());
  for (const QVariant& value : values) query.addBindValue(value);
  if (!query.exec()) fail(query.lastError().databaseText());
  std::vector<QVariantList> rows;
  while (query.next()) {
    QVariantList& row = rows.emplace_back();
    for (int i = 0; i < query.record().count(); ++i) row << query.value(i);
  }
  if (query.lastError().isValid()) fail(query.lastError().databaseText());
  return rows;
}

void Database::fail(const QString& cause) const {
  const QString pattern =
      access_ == Access::ReadOnly ? Tr::tr("%1 is damaged: %2.") : Tr::tr("Cannot write %1: %2.");
  throw InputError(pattern.arg(shownAs_, cause));
}

}  // namespace weft

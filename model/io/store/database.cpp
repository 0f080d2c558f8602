#include "model/io/store/database.h"

#include <cerrno>

#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

#include "model/core/error.h"
#include "model/core/files.h"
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
  errno = 0;
  const QSqlDatabase database = QSqlDatabase::database(connection_);
  if (!database.isOpen()) fail(database.lastError());
  QSqlQuery query(database);
  query.setForwardOnly(true);
  if (!query.prepare(sql)) fail(query.lastError());
  for (const QVariant& value : values) query.addBindValue(value);
  if (!query.exec()) fail(query.lastError());
  std::vector<QVariantList> rows;
  while (query.next()) {
    QVariantList& row = rows.emplace_back();
    for (int i = 0; i < query.record().count(); ++i) row << query.value(i);
  }
  if (query.lastError().isValid()) fail(query.lastError());
  return rows;
}

void Database::fail(const QSqlError& error) const {
  const int systemError = errno;
  if (access_ == Access::ReadOnly)
    throw InputError(Tr::tr("%1 is damaged: %2.").arg(shownAs_, error.databaseText()));
  // SQLite has a code for a full disk, but calls a quota or a limit on size an I/O error.
  constexpr int sqliteFull = 13;
  const bool isFull = error.nativeErrorCode().toInt() == sqliteFull;
  refuseScratchWrite(shownAs_, isFull ? ENOSPC : systemError, error.databaseText());
}

}  // namespace weft

#pragma once

#include <vector>

#include <QSqlDatabase>
#include <QSqlError>
#include <QVariantList>

namespace weft {

/// One SQLite connection, closed with this object. Failures are InputErrors that name `shownAs`.
class Database {
 public:
  /// Create is for a scratch file in the temporary folder.
  enum class Access { ReadOnly, Create };

  Database(const QString& path, Access access, QString shownAs);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  /// Runs one statement with `values` bound to its question marks, and returns its rows.
  std::vector<QVariantList> run(const QString& sql, const QVariantList& values = {});

 private:
  [[noreturn]] void fail(const QSqlError& error) const;

  QString connection_;
  QString shownAs_;
  Access access_;
};

}  // namespace weft

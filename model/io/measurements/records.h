#pragma once

#include <QHash>

#include "model/io/sheets/sheet.h"

namespace weft {

/// A log as a table, from CSV, XLSX, JSON Lines, or Prometheus's text or query results.
/// Throws InputError.
std::vector<Sheet> readRecords(const QString& path, const FileReading& reading = {});
std::vector<Sheet> parseRecords(const QByteArray& bytes, const QString& origin,
                                const FileReading& reading = {});

/// An object on each line, or a list of objects. Their keys become the headings.
Sheet parseJsonRecords(const QString& text, const QString& origin, const FileReading& reading);

bool looksLikePrometheus(QStringView text);
/// The columns are metric, value, time_ms if the samples have times, and one for each label.
Sheet parsePrometheus(const QString& text, const QString& origin, const FileReading& reading);
/// The labels in a name such as `up{pod="a",engine="0"}`.
std::vector<std::pair<QString, QString>> labelsIn(QStringView name);

/// Builds a sheet from records whose cells have names.
class RecordCollector {
 public:
  RecordCollector(const QString& origin, const FileReading& reading);

  void set(int line, const QString& heading, const QString& text);
  void endRecord(int line) { rows_.endRow(sheet_, line); }
  /// Lists the line as ignored. Throws InputError once there are too many to be accidents.
  void skip(int line, const QString& cause);
  Sheet finish();

 private:
  Sheet sheet_;
  RowCollector rows_;
  QHash<QString, int> columns_;
  int skipped_ = 0;
  QString firstFault_;
};

}  // namespace weft

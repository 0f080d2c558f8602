#include "model/exchange/csv_writer.h"

#include <QRegularExpression>

namespace weft {

CsvWriter& CsvWriter::text(const QString& value) {
  static const QRegularExpression formula(R"(^\s*[=+\-@])");
  static const QRegularExpression needsQuotes(R"([",;\r\n\t])");
  QString cell = value.contains(formula) ? '\'' + value : value;
  row_ << (cell.contains(needsQuotes) ? '"' + cell.replace('"', "\"\"") + '"' : cell);
  return *this;
}

CsvWriter& CsvWriter::texts(const QStringList& values) {
  for (const QString& value : values) text(value);
  return *this;
}

CsvWriter& CsvWriter::number(double value) {
  row_ << QString::number(value, 'g', 12);
  return *this;
}

CsvWriter& CsvWriter::money(const std::optional<Money>& value) {
  row_ << (value ? QString::number(value->amount(), 'f', 2) : QString());
  return *this;
}

void CsvWriter::endRow() {
  bytes_ += row_.join(',').toUtf8() + "\r\n";
  row_.clear();
}

}  // namespace weft

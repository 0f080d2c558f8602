#include "model/io/writers/csv_writer.h"

#include <cstring>

#include <QRegularExpression>

namespace weft {
namespace {

bool looksLikeFormula(const QString& text) {
  const QStringView bare = QStringView(text).trimmed();
  return !bare.isEmpty() && QLatin1String("=+-@").contains(bare.front());
}

bool looksLikeValue(const QString& text) {
  static const QString month =
      "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
      "(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?";
  static const QRegularExpression value("^([\\s$(.]*\\d[\\d\\s.,:/%)-]*(e[+-]?\\d+|[ap]m?|" +
                                            month + "[\\d\\s/-]*)?|" + month +
                                            "[\\s/-]*\\d[\\d\\s,/-]*|true|false)$",
                                        QRegularExpression::CaseInsensitiveOption);
  return text.contains(value);
}

}  // namespace

CsvWriter& CsvWriter::text(const QString& value) {
  QString held = value;
  if (looksLikeFormula(value)) {
    held.prepend('\'');
  } else if (reader_ == CsvFor::Spreadsheet && looksLikeValue(value)) {
    held.prepend('\t');
  }
  if (held.size() != value.size() && !renamed_.contains(value)) {
    renamed_.insert(value);
    renames_.push_back({value, held});
  }
  QByteArray bytes = held.toUtf8().replace('\0', ' ');
  const bool needsQuotes = std::strpbrk(bytes.constData(), "\",;\r\n\t") != nullptr;
  return cell(needsQuotes ? '"' + bytes.replace('"', "\"\"") + '"' : bytes);
}

CsvWriter& CsvWriter::texts(const QStringList& values) {
  for (const QString& value : values) text(value);
  return *this;
}

CsvWriter& CsvWriter::number(double value) {
  return cell(QByteArray::number(value, 'g', 12));
}

CsvWriter& CsvWriter::money(const std::optional<Money>& value) {
  return cell(value ? QByteArray::number(value->amount(), 'f', 2) : QByteArray());
}

void CsvWriter::endRow() {
  bytes_ += "\r\n";
  isInRow_ = false;
}

CsvWriter& CsvWriter::cell(const QByteArray& content) {
  if (std::exchange(isInRow_, true)) bytes_ += ',';
  bytes_ += content;
  return *this;
}

}  // namespace weft

#pragma once

#include <optional>

#include <QByteArray>
#include <QStringList>

#include "model/units/money.h"

namespace weft {

/// CSV as Excel opens it: UTF-8 with a byte-order mark, CRLF, and numbers in the C locale.
class CsvWriter {
 public:
  /// Text that a spreadsheet would run as a formula gets a leading apostrophe.
  CsvWriter& text(const QString& value);
  CsvWriter& texts(const QStringList& values);
  CsvWriter& number(double value);
  /// An unknown amount is an empty cell.
  CsvWriter& money(const std::optional<Money>& value);
  void endRow();

  [[nodiscard]] const QByteArray& bytes() const { return bytes_; }

 private:
  QByteArray bytes_ = "\xEF\xBB\xBF";
  QStringList row_;
};

}  // namespace weft

#pragma once

#include <optional>

#include <QSet>

#include "model/io/writers/exported.h"

namespace weft {

enum class CsvFor { Spreadsheet, Program };

/// UTF-8, CRLF, and numbers in the C locale. A spreadsheet also gets a byte-order mark.
class CsvWriter {
 public:
  explicit CsvWriter(CsvFor reader = CsvFor::Spreadsheet)
      : reader_(reader), bytes_(reader == CsvFor::Spreadsheet ? "\xEF\xBB\xBF" : "") {}

  /// Text that a spreadsheet would run as a formula gets a leading apostrophe. Text that it would
  /// turn into a number or a date gets a leading tab, which it does not show.
  CsvWriter& text(const QString& value);
  CsvWriter& texts(const QStringList& values);
  /// For text that Weft made and that needs no guard, such as an address.
  CsvWriter& plain(const QString& value) { return cell(value.toUtf8()); }
  CsvWriter& number(double value);
  /// An unknown amount is an empty cell.
  CsvWriter& money(const std::optional<Money>& value);
  void endRow();

  [[nodiscard]] const QByteArray& bytes() const { return bytes_; }
  /// The texts that got a leading character, each once.
  [[nodiscard]] const std::vector<Rename>& renames() const { return renames_; }

 private:
  CsvWriter& cell(const QByteArray& content);

  CsvFor reader_;
  QByteArray bytes_;
  bool isInRow_ = false;
  std::vector<Rename> renames_;
  QSet<QString> renamed_;
};

}  // namespace weft

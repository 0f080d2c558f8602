#pragma once

#include <functional>
#include <optional>
#include <span>

#include "model/io/sheets/sheet.h"

namespace weft {

/// A column that a reader looks for.
struct ColumnSpec {
  QString title;  ///< translated, for messages
  /// Headings that mean it, the best first. Case, spaces, punctuation and a unit in brackets do
  /// not count.
  QStringList headings;
  bool isRequired = false;
  QString key;        ///< by which the user names it; if empty, the first heading with hyphens
  QStringList units;  ///< that the user may state for it

  [[nodiscard]] QString name() const;
};

/// Where the wanted columns are.
struct ColumnMapping {
  int sheet = 0;
  int headerRow = -1;        ///< index into Sheet::rows; -1 for a sheet without a header
  std::vector<int> columns;  ///< parallel to the specs; -1 where absent

  bool operator==(const ColumnMapping&) const = default;
};

/// The row, near the top of any sheet, that names most of the columns. It may lack required ones.
ColumnMapping guessColumns(const std::vector<Sheet>& sheets, const std::vector<ColumnSpec>& specs);

/// As guessColumns(), changed by the choices of the sheets' FileReading, remembered ones included.
/// Throws InputError for a choice of a column that is not there.
ColumnMapping mapColumns(const std::vector<Sheet>& sheets, const std::vector<ColumnSpec>& specs);

/// A number with whatever stood around it: "$", "EUR", "%", "Gb/s".
struct Measure {
  double value = 0;
  QString unit;
};

/// The rows below a header. `field` is an index into the specs. Every fault is an InputError that
/// names the file, the line and the cause. It enters each column in the account of the sheets'
/// FileReading, as used or ignored.
class SheetTable {
 public:
  static SheetTable read(const QString& path, const std::vector<ColumnSpec>& specs,
                         const FileReading& reading = {});
  /// Without a mapping it takes that of mapColumns(). Throws if a required column is missing.
  SheetTable(std::vector<Sheet> sheets, std::vector<ColumnSpec> specs,
             const std::optional<ColumnMapping>& mapping = {});

  /// Without titles above the header, repeats of the header, and totals.
  [[nodiscard]] const std::vector<SheetRow>& rows() const { return sheet_.rows; }
  [[nodiscard]] const SheetRow& header() const { return header_; }
  /// The rows above the header.
  [[nodiscard]] const QStringList& titles() const { return titles_; }
  [[nodiscard]] int columnOf(int field) const { return columns_[field]; }
  [[nodiscard]] bool has(int field) const { return columnOf(field) >= 0; }
  [[nodiscard]] QString heading(int field) const { return text(header_, field); }
  [[nodiscard]] QString text(const SheetRow& row, int field) const {
    return row.cell(columnOf(field));
  }
  /// Nothing for an empty cell, a dash or "n/a". Reads "1,234.5", "1.234,5", "1 234,5" and "1e3";
  /// "1.234" is settled by the column's other cells or the separator, or else refused.
  [[nodiscard]] std::optional<Measure> measure(const SheetRow& row, int field) const;
  /// As measure(), but a unit other than a currency sign is refused.
  [[nodiscard]] std::optional<double> number(const SheetRow& row, int field) const;

  [[nodiscard]] const FileReading& reading() const { return sheet_.reading; }
  /// The one of the field's units that the user chose, or else empty.
  [[nodiscard]] QString chosenUnit(int field) const;
  /// Tells the account in which unit the field was read.
  void noteUnit(int field, const QString& unit) const;
  /// A row for which `read` throws InputError is listed as ignored. If most rows are, the first
  /// error is thrown.
  void forEachRow(const std::function<void(const SheetRow&)>& read) const;

  [[nodiscard]] QString place(const SheetRow& row) const { return sheet_.place(row.line); }
  [[noreturn]] void fail(const SheetRow& row, const QString& cause) const;

 private:
  void enterColumns() const;
  [[nodiscard]] QChar decimalMark(int field) const;
  [[noreturn]] void failAsNoNumber(const SheetRow& row, int field) const;

  Sheet sheet_;
  SheetRow header_;
  QStringList titles_;
  std::vector<ColumnSpec> specs_;
  std::vector<int> columns_;
  mutable std::vector<std::optional<QChar>> decimalMarks_;
};

}  // namespace weft

#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "model/core/money.h"
#include "model/core/settings/report_settings.h"

namespace weft {

/// A formula carries its result, since readers other than spreadsheets work nothing out.
struct Formula {
  QString text;
  std::optional<double> value;  ///< empty where the formula gives text
  QString words;                ///< that text
};

/// An amount is money without its currency. A rate is a percentage with all its digits.
enum class NumberFormat { General, Whole, Tenths, Money, Percent, Amount, EstimatedAmount, Rate };

struct WorkbookCell {
  /// A QString is always text, whatever it looks like.
  std::variant<std::monostate, QString, double, Formula> content;
  NumberFormat format = NumberFormat::General;
  // Only a form heeds these.
  int span = 1;  ///< the columns that it runs across
  bool isRight = false;
  bool isLeft = false;
  bool isInput = false;  ///< shaded, for the reader to fill in
};

struct WorkbookColumn {
  QString title;
  int characters = 12;
  bool holdsNumbers = false;
};

/// An XLSX file, written sheet by sheet and row by row. Its functions throw InputError.
class Workbook {
 public:
  static constexpr int mostRows = 1'048'576;
  static constexpr int rowsOfALogo = 4;
  enum class RowLook { Plain, Strong, Title, Subtitle, Bold, Quiet, Heading, Ruled, Total };

  Workbook(const Settings& settings, Currency currency);
  ~Workbook();
  Workbook(const Workbook&) = delete;
  Workbook& operator=(const Workbook&) = delete;

  /// A header row, frozen and repeated in print, unless the first column has no title.
  void addSheet(const QString& name, const std::vector<WorkbookColumn>& columns);
  /// A sheet that is laid out like a letter: no grid, and rows as tall as their wrapped texts.
  void addForm(const QString& name, const std::vector<int>& charactersOfColumns);
  /// Over the next `rowsOfALogo` rows, which should be left empty.
  void addLogo(const QByteArray& png);
  void freezeRowsSoFar();
  /// A sheet's last row of headings is repeated on the printed pages after it.
  void addRow(const std::vector<WorkbookCell>& cells, RowLook look = RowLook::Plain);
  /// Over the rows so far, so that a total below them stays in place.
  void addFilter();
  /// The number by which formulas know the next row.
  [[nodiscard]] int nextRow() const;
  QByteArray finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace weft

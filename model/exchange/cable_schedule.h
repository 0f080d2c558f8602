#pragma once

#include <variant>

#include <QVarLengthArray>

#include "model/exchange/names.h"

namespace weft {

/// What carries one link.
struct CableRun {
  int number = 0;  ///< links that share a cable share its number
  int leg = 0;     ///< from 1 in a shared cable, otherwise 0
  Metres length;
  QVarLengthArray<const Part*, 1> cables;  ///< empty where nothing fits
  const Part* lowerModule = nullptr;
  const Part* upperModule = nullptr;

  /// As in "C00012", or "C00012-2" for a splitter's second leg.
  [[nodiscard]] QString label() const;
};

/// Parallel to the fabric's links.
std::vector<CableRun> cableRuns(const Inventory& inventory);

/// A row for each link, in the same columns for CSV and for a workbook.
class CableSchedule {
 public:
  using Cell = std::variant<QString, double>;
  struct Column {
    QString key;
    QString title;
    int characters = 0;
  };

  explicit CableSchedule(const ExportInput& input);

  static std::vector<Column> columns();
  [[nodiscard]] int rows() const { return static_cast<int>(runs_.size()); }
  [[nodiscard]] std::vector<Cell> row(int index) const;
  [[nodiscard]] const std::vector<Rename>& renames() const { return names_.renames(); }

 private:
  const Inventory& inventory_;
  Names names_;
  std::vector<CableRun> runs_;
};

Exported cableScheduleCsv(const ExportInput& input);

}  // namespace weft

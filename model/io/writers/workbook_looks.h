#pragma once

#include <compare>
#include <xlsxwriter.h>

#include "model/io/writers/workbook.h"

namespace weft {

/// All that decides a cell's format. Cells that look alike share one.
struct CellLook {
  NumberFormat number = NumberFormat::General;
  Workbook::RowLook row = Workbook::RowLook::Plain;
  bool isText = false;
  bool isInForm = false;
  bool isRight = false;
  bool isLeft = false;
  bool isInput = false;

  static CellLook of(const WorkbookCell& cell, Workbook::RowLook look, bool ofForm);
  void applyTo(lxw_format* format, Currency currency) const;

  std::strong_ordering operator<=>(const CellLook&) const = default;
};

/// In points. A spreadsheet does not fit a row to a text that runs across columns.
double heightOfRow(const std::vector<WorkbookCell>& cells, Workbook::RowLook look,
                   const std::vector<int>& charactersOfColumns);

}  // namespace weft

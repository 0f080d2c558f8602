#pragma once

#include "views/report/writers/report_content.h"

namespace weft::report {

/// A piece of a chapter that no page break may cut: a line, a table's row or a figure.
struct Strip {
  Drawing drawing;
  double spaceAbove = 0;  ///< dropped at the top of a page
  bool keepsWithNext = false;
  std::shared_ptr<const Drawing> repeatedHeader;  ///< stands above it at the top of a page
};

std::vector<Strip> typeset(const std::vector<PaperItem>& items);
Strip chapterTitleStrip(const QString& title);

Colour groundOf(const Table::Row& row);
/// They add up to the width of the text. Long texts wrap; figures never do.
std::vector<double> columnWidths(const Table& table);

}  // namespace weft::report

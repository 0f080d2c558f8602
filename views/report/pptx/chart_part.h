#pragma once

#include "views/report/pptx/deck.h"

namespace weft::report {

struct ChartFiles {
  QByteArray chart;     ///< it refers to the workbook as rId1
  QByteArray workbook;  ///< what PowerPoint opens for Edit Data
};

/// The chart has at least one bar. Throws InputError.
ChartFiles chartFiles(const SlideChart& chart, const QString& language);

}  // namespace weft::report

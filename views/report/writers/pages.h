#pragma once

#include "views/report/writers/report_content.h"

namespace weft::report {

struct Pages {
  std::vector<Drawing> sheets;
  std::vector<int> pageOfChapter;  ///< from 1, which is the cover
};

QSizeF paperSize(Paper paper);

/// The cover, the contents and the chapters, with page numbers.
Pages paginate(const Report& report);
/// All on one sheet under a title band, smaller if it must be.
Drawing onePage(const Cover& cover, const Section& section, Paper paper);

}  // namespace weft::report

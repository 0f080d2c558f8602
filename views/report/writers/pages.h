#pragma once

#include "views/report/writers/typesetting.h"

namespace weft::report {

struct Pages {
  std::vector<Drawing> sheets;
  std::vector<int> pageOfChapter;  ///< from 1, which is the cover
};

QSizeF paperSize(Paper paper);

/// The customer, the author and the date.
QString factsLine(const Cover& cover);

/// The cover, the contents and the chapters, with page numbers.
Pages paginate(const Report& report);
/// Without a cover, and with page numbers beside the footer.
std::vector<Drawing> pourOntoPages(const std::vector<Strip>& strips, Paper paper,
                                   const QString& footer);
/// All on one sheet under a title band, smaller if it must be.
Drawing onePage(const Cover& cover, const Section& section, Paper paper);

}  // namespace weft::report

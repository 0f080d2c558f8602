#include "app/cli/table.h"

#include <vector>

namespace weft::cli {

QString Table::text() const {
  std::vector<qsizetype> widths(alignments_.size());
  for (const QStringList& row : rows_) {
    for (int i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  QString all;
  for (const QStringList& row : rows_) {
    QString line;
    for (int i = 0; i < row.size(); ++i) {
      line += (alignments_[i] == 'r' ? row[i].rightJustified(widths[i])
                                     : row[i].leftJustified(widths[i])) +
              "  ";
    }
    while (line.endsWith(' ')) line.chop(1);
    all += line + '\n';
  }
  return all;
}

}  // namespace weft::cli

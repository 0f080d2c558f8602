#pragma once

#include <QStringList>

namespace weft::cli {

/// Plain text in aligned columns.
class Table {
 public:
  /// One letter for each column: 'l' or 'r'.
  explicit Table(QString alignments) : alignments_(std::move(alignments)) {}

  void add(const QStringList& row) { rows_ << row; }
  [[nodiscard]] QString text() const;

 private:
  QString alignments_;
  QList<QStringList> rows_;
};

}  // namespace weft::cli

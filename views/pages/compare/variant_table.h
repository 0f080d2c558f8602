#pragma once

#include "views/widgets/table_view.h"

namespace weft {

/// Row titles, and then a column of equal width for each variant. Cells wrap.
class VariantTable : public TableView {
 public:
  /// A brief table is roomy, and as high as its rows. A long one scrolls below its headings.
  enum class Length { Brief, Long };

  VariantTable(const QString& accessibleName, Length length);

  void present(const Table& table);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void shareWidth();

  bool isBrief_;
};

}  // namespace weft

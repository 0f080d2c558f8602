#pragma once

#include "views/widgets/table_view.h"

namespace weft {

/// Row titles, and then a column of equal width for each variant. Cells wrap, and the table is as
/// high as its rows, so the page around it scrolls.
class VariantTable : public TableView {
 public:
  /// `padding` is the room above and below a cell's text, in pixels.
  VariantTable(const QString& accessibleName, int padding);

  void present(const Table& table);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void shareWidth();
};

}  // namespace weft

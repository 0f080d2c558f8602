#pragma once

#include "views/widgets/table_view.h"

namespace weft {

/// A table that is as tall as its rows, and whose last column wraps.
class FigureTable : public TableView {
 public:
  explicit FigureTable(const QString& accessibleName);
  void present(const Table& table);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitHeight();
};

}  // namespace weft

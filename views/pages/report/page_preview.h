#pragma once

#include <QWidget>

#include "views/drawing/drawing.h"

namespace weft {

/// Sheets one below the other, as wide as there is room for. It belongs in a scroll area.
class PagePreview : public QWidget {
 public:
  PagePreview();

  void setSheets(std::vector<Drawing> sheets);
  /// Pale while newer sheets are being made.
  void markStale();

  [[nodiscard]] bool hasHeightForWidth() const override { return true; }
  [[nodiscard]] int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<Drawing> sheets_;
  bool isStale_ = false;
};

}  // namespace weft

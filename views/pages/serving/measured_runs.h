#pragma once

#include <QLabel>
#include <QPushButton>

#include "simengine/serving_study/overlay.h"
#include "views/document/document.h"
#include "views/widgets/table.h"

namespace weft {

/// Adds measured runs to the project, and lists them beside the prediction.
class MeasuredRuns : public QWidget {
 public:
  explicit MeasuredRuns(Document& document);

  void setOverlay(const Overlay& overlay);

 private:
  Document& document_;
  QPushButton* forget_;
  QLabel* remarks_;
  Table* table_;
};

}  // namespace weft

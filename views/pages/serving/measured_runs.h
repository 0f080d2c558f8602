#pragma once

#include <QLabel>
#include <QPushButton>

#include "simengine/analysis/serving/overlay.h"
#include "views/document/document.h"
#include "views/widgets/table_view.h"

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
  TableView* table_;
};

}  // namespace weft

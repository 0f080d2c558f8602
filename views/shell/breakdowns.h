#pragma once

#include <QLabel>
#include <QWidget>

#include "views/document/document.h"
#include "views/shell/step_scrubber.h"
#include "views/widgets/chart_view.h"

namespace weft {

/// The three cards below the canvas: bottlenecks, time and money.
class Breakdowns : public QWidget {
 public:
  explicit Breakdowns(Document& document);

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { showMoney(); }

 private:
  void showHeat();
  void showStep();
  void showMoney();
  void markSelection();

  Document& document_;
  Evaluation heated_;  ///< whose links the heatmap shows
  ChartView* heatmap_;
  StepScrubber* step_;
  ChartView* money_;
  QLabel* dragHint_;
};

}  // namespace weft

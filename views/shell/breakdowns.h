#pragma once

#include "views/widgets/chart_view.h"
#include "views/widgets/chart_view.h"
#include "views/document/document.h"

namespace weft {

/// The three cards below the canvas: bottlenecks, time and money.
class Breakdowns : public QWidget {
 public:
  explicit Breakdowns(Document& document);

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

 private:
  void refresh();
  void markSelection();

  Document& document_;
  HeatmapChart* heatmap_;
  StackChart* step_;
  BarChart* money_;
};

/// Grey for compute, blue for transfers, and warm colours for what the fabric loses.
QColor colourOf(StepPart part);
Stack stepStack(const QString& name, const TrainingResult& training);

}  // namespace weft

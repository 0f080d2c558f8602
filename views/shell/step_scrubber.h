#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "simengine/workloads/training/step_moments.h"
#include "views/document/document.h"
#include "views/widgets/chart_view.h"

namespace weft {

/// One step's timeline. Dragging along it, or the arrow keys, put the links' load at that moment on
/// the canvas. Letting go, or Esc, brings the chosen overlay back.
class StepScrubber : public ChartView {
 public:
  explicit StepScrubber(Document& document);

  /// Follows the document's results. A project that only serves gets the parts of a token's time.
  void refresh();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* /*event*/) override { letGo(); }
  void keyPressEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* /*event*/) override { letGo(); }

 private:
  [[nodiscard]] QRectF track() const;
  void scrubTo(double shareOfStep);
  void letGo();

  Document& document_;
  Evaluation shown_;
  std::vector<StepMoment> moments_;  ///< empty without a training job
  std::optional<double> position_;   ///< as a share of the step
  std::shared_ptr<const CustomOverlay> earlier_;
};

}  // namespace weft

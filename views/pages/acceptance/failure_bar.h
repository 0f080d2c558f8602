#pragma once

#include <memory>

#include <QFrame>

#include "model/editing/drills.h"
#include "views/document/document.h"

class QLabel;
class QPushButton;
class QSlider;

namespace weft {

class ChoiceBox;

/// In the side panel while the Fail tool is in hand or failures are in force: what a click does,
/// and what the failures have done. It also keeps their crosses on the canvas.
class FailureBar : public QFrame {
  Q_OBJECT

 public:
  explicit FailureBar(Document& document);

  /// The part and the mode that a click on a link stands for.
  [[nodiscard]] std::pair<FailedPart, FailureMode> chosenKind() const;
  /// The Fail tool counts itself in and out.
  void countTools(int change);

 private:
  void refresh();
  void crossOut(const Drill& drill);
  void offerStages(const std::shared_ptr<const DrillResult>& result);
  void showStage(int stage);

  Document& document_;
  int tools_ = 0;
  int stage_ = -1;  ///< of the interrupted collective; -1 for the steps after it
  std::shared_ptr<const DrillResult> shown_;
  std::shared_ptr<const CustomOverlay> overlay_;
  ChoiceBox* kind_;
  QSlider* moment_;
  QLabel* momentText_;
  QLabel* story_;
  ChoiceBox* stages_;
  QPushButton* save_;
  QPushButton* repair_;
};

}  // namespace weft

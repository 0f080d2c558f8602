#pragma once

#include "views/results/compare/key_metrics.h"
#include "views/widgets/basics.h"

namespace weft {

/// One key metric, as a button that opens its page. Its tooltip says how sure the metric is.
class ScoreCard : public QPushButton {
 public:
  ScoreCard();

  void present(const KeyMetric& metric, bool isStale, bool isNoteStale = false);
  /// The difference from the baseline, beside the value.
  void setChange(const QString& change, Tone tone);
  /// To be read across a room.
  void setLarge(bool isLarge);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void chooseNote();

  QLabel* title_ = new ElidedLabel("small");
  QLabel* value_ = makeLabel({}, "headline");
  QLabel* change_ = new ElidedLabel("small");
  QLabel* note_ = new ElidedLabel("small");
  QStringList notes_;
};

}  // namespace weft

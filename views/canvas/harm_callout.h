#pragma once

#include "views/canvas/scene.h"
#include "views/diagram/worst_place.h"
#include "views/widgets/basics.h"

namespace weft {

/// A card beside the link that costs the job most, with its cause and its priced fix.
class HarmCallout : public QFrame {
 public:
  HarmCallout(Document& document, QWidget& canvas);

  /// Reads the worst place anew. `wires` may be null.
  void follow(const WireSet* wires);
  [[nodiscard]] bool hasPlace() const { return place_ && place_->title != dismissed_; }
  /// Moves to where it hides least, or hides if its link is out of sight.
  void standIn(const Scene& scene);
  void paintLeader(QPainter& painter) const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  /// With room for the fix and its price on one line.
  QSize sizeFrom(int leastWidth);
  void priceTheFix();
  void applyTheFix();

  Document& document_;
  QLabel* title_;
  QLabel* cause_;
  QPushButton* fix_;
  QLabel* price_;
  std::shared_ptr<const Simulation> shown_;
  std::optional<HarmfulPlace> place_;
  QString dismissed_;
  QPointF anchor_;
  LatestTask pricing_;
  LatestTask fixing_;
};

}  // namespace weft

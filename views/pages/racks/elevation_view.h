#pragma once

#include <QWidget>

#include "model/physical/bom/inventory.h"

namespace weft {

/// One rack from the front. A device can be dragged out of it.
class ElevationView : public QWidget {
 public:
  ElevationView();

  void showRack(std::shared_ptr<const Inventory> inventory, int rack, int chosenDevice);
  [[nodiscard]] QRectF rectOf(int device) const;

  std::function<void(int device)> onChosen;
  /// With the pointer's place on the screen, while the chosen device is dragged and when it drops.
  std::function<void(QPoint pointer, bool isDropped)> onDragged;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] const Rack& rack() const { return inventory_->facility.racks[rack_]; }
  [[nodiscard]] int units() const;
  [[nodiscard]] QRectF rectOfUnits(int lowest, int count) const;
  [[nodiscard]] int deviceAt(QPoint pixel) const;

  std::shared_ptr<const Inventory> inventory_;
  int rack_ = -1;
  int chosen_ = -1;
  bool isDragging_ = false;
};

}  // namespace weft

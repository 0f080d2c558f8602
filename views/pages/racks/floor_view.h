#pragma once

#include <QWidget>

#include "model/physical/bom/inventory.h"

namespace weft {

/// One room from above. Each rack is filled as far as its power is used.
class FloorView : public QWidget {
 public:
  struct Place {
    int row = 0;
    int column = 0;

    bool operator==(const Place&) const = default;
  };

  FloorView();

  /// `marked` are the racks that hold something selected.
  void showRoom(std::shared_ptr<const Inventory> inventory, int room, int chosenRack,
                std::set<int> marked);
  /// Outlines where a device that is being dragged would land.
  void setTarget(std::optional<Place> place);
  /// A place for a rack, taken or empty.
  [[nodiscard]] std::optional<Place> placeAt(QPoint pixel) const;
  [[nodiscard]] QRectF rectOf(Place place) const;

  std::function<void(int rack)> onChosen;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  [[nodiscard]] QSizeF pitch() const;
  [[nodiscard]] int rackAt(std::optional<Place> place) const;
  void paintRack(QPainter& painter, int index) const;
  void paintLegend(QPainter& painter) const;

  std::shared_ptr<const Inventory> inventory_;
  std::map<std::pair<int, int>, int> rackByPlace_;
  int rows_ = 1;
  int columns_ = 1;
  int chosen_ = -1;
  std::set<int> marked_;
  std::optional<Place> target_;
};

}  // namespace weft

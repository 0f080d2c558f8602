#pragma once

#include <array>

#include "model/physical/fabric/fabric.h"
#include "views/drawing/drawing.h"

namespace weft::report {

/// One network, or a part of it, sorted into tiers. Tier 0 is whatever the switches serve.
class NetworkView {
 public:
  static constexpr int tierCount = 4;

  NetworkView(const Fabric& fabric, Network network);

  [[nodiscard]] const std::vector<int>& links() const { return links_; }
  [[nodiscard]] const std::vector<int>& tier(int level) const { return tiers_.at(level); }
  /// What stays joined to the first server when the top tier is taken away.
  [[nodiscard]] NetworkView firstIsland() const;
  /// Whether the diagram has to let one box stand for several devices.
  [[nodiscard]] bool isCrowded() const;
  /// A row for each tier, readable at any size.
  [[nodiscard]] Drawing diagram() const;

 private:
  struct Slot {
    QRectF rect;
    int firstDevice = 0;
    int devices = 0;
  };

  NetworkView(const Fabric& fabric, Network network, std::vector<int> links);

  [[nodiscard]] std::vector<Slot> slotsOf(int level, double top,
                                          std::vector<int>& slotOfDevice) const;
  void drawTierTitle(Drawing& drawing, int level, double y) const;
  void drawLinkTitle(Drawing& drawing, int level, double y) const;
  void drawSlot(Drawing& drawing, const Slot& slot, int level, int number) const;

  const Fabric* fabric_;
  Network network_;
  std::vector<int> links_;
  std::vector<int> levelOf_;  ///< of each device; -1 if it is not in the view
  std::array<std::vector<int>, tierCount> tiers_;
};

}  // namespace weft::report

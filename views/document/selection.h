#pragma once

#include <algorithm>

#include "model/physical/fabric/fabric.h"

namespace weft {

/// What the canvas, the heatmap, the BOM, the racks and the findings all show as selected.
struct Selection {
  std::vector<ItemId> items;  ///< groups, bundles and notes
  std::optional<int> member;  ///< of a single item: a group's device, or a bundle's link, from 0

  static Selection ofDevice(const Fabric& fabric, int device) {
    return {{fabric.groupOf(device).id}, fabric.devices[device].ordinal};
  }
  static Selection ofLink(const Fabric& fabric, int link) {
    const int bundle = fabric.links[link].bundle;
    return {{fabric.design.bundles[bundle].id}, link - fabric.linksOfBundle[bundle].first};
  }

  [[nodiscard]] bool contains(const ItemId& id) const { return std::ranges::count(items, id) > 0; }
  [[nodiscard]] std::optional<int> deviceIn(const Fabric& fabric) const {
    return member ? memberOf(fabric.devicesOf(items.front())) : std::nullopt;
  }
  [[nodiscard]] std::optional<int> linkIn(const Fabric& fabric) const {
    return member ? memberOf(fabric.linksOf(items.front())) : std::nullopt;
  }
  bool operator==(const Selection&) const = default;

 private:
  [[nodiscard]] std::optional<int> memberOf(IndexRange range) const {
    return *member < range.count ? std::optional(range.first + *member) : std::nullopt;
  }
};

}  // namespace weft

#pragma once

#include "model/core/cancel.h"
#include "simengine/study/evaluation.h"
#include "simengine/study/link_values.h"

/// A fabric's links, merged ahead of time at every level of detail, so that a frame draws a few
/// hundred lines however many links there are.
namespace weft {

/// One end of a wire: a run of a group's devices.
struct WireEnd {
  int first = 0;
  int last = 0;
  float across = 0.5;  ///< where on the device, from its left edge
};

struct Wire {
  WireEnd lower;
  WireEnd upper;
  int worstLink = 0;
  int links = 1;
};

struct WireLevel {
  double pitch = 0;          ///< canvas units between neighbouring ends
  std::vector<Wire> wires;   ///< by lower end
  std::vector<int> byUpper;  ///< the same, by upper end
};

struct BundleWires {
  int bundle = 0;
  bool isManagement = false;
  /// Sized console lines, and the management of other networks: drawn when their switch is
  /// selected.
  bool isQuiet = false;
  std::vector<WireLevel> levels;  ///< finest first; empty if no link was laid
};

struct WireSet {
  Evaluation evaluation;
  LinkValues values;
  std::vector<BundleWires> bundles;
  std::vector<int> cagesUsed;            ///< by device, of its first bank
  std::optional<LinkQuantity> quantity;  ///< what `values` are, unless a page gave them
  QString verdict;                       ///< in words, where they are harm

  [[nodiscard]] const Fabric& fabric() const { return evaluation.inventory->fabric; }
  [[nodiscard]] float valueOf(int link) const {
    return link < std::ssize(values.ofLink) ? values.ofLink[link] : 0;
  }
};

WireSet mergeWires(Evaluation evaluation, LinkValues values, const CancelToken& cancel);

}  // namespace weft

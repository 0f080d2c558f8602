#pragma once

#include "model/core/cancel.h"
#include "simengine/study/evaluation.h"
#include "simengine/study/link_values.h"

/// What a frame needs of a fabric's links, worked out ahead of time.
namespace weft {

struct PackedLink {
  int index = 0;  ///< in the fabric
  int lower = 0;  ///< ordinals
  int upper = 0;
  float value = 0;

  /// Of equals, the first.
  [[nodiscard]] bool isWorseThan(const PackedLink& other) const {
    return value > other.value || (value == other.value && index < other.index);
  }
};

/// The links between a few neighbouring devices and a few others. Where both lie in one box each, a
/// frame takes them as one, so it need not read every link of a large design.
struct LinkTile {
  std::pair<int, int> lowers;  ///< the first and the last ordinal
  std::pair<int, int> uppers;
  PackedLink worst;
  std::vector<PackedLink> links;
};

struct BundleWires {
  int bundle = 0;
  bool isManagement = false;
  /// Sized links that would cross the whole picture: drawn when one of their ends is selected.
  bool isQuiet = false;
  std::vector<LinkTile> tiles;
};

/// The links that reach a tier from below, those inside it, or those of another network.
struct LinkTally {
  std::map<BitRate, int> linksAtRate;
  std::map<QString, int> linksOfMedium;  ///< by a name such as "800G 2×DR4"
  Metres longest;
};

struct WireSet {
  Evaluation evaluation;
  LinkValues values;
  std::vector<BundleWires> bundles;
  std::map<Role, LinkTally> linksUpTo;
  std::map<Role, LinkTally> linksWithin;
  std::map<Network, LinkTally> linksOfNetwork;
  std::vector<int> cagesUsed;            ///< by device, of its first bank
  int worstLink = -1;                    ///< that has the highest value, if any is above zero
  std::optional<LinkQuantity> quantity;  ///< what `values` are, unless a page gave them
  QString title;                         ///< of the values
  QString fullScaleText;
  QString verdict;  ///< in words, where they are harm

  [[nodiscard]] const Fabric& fabric() const { return evaluation.inventory->fabric; }
  [[nodiscard]] float valueOf(int link) const {
    return link >= 0 && link < std::ssize(values.ofLink) ? values.ofLink[link] : 0;
  }
};

WireSet packWires(Evaluation evaluation, LinkValues values, const CancelToken& cancel = {});
/// With the values of that quantity, or of the one that stands in for it.
WireSet packWires(const Evaluation& evaluation, LinkQuantity chosen,
                  const CancelToken& cancel = {});

}  // namespace weft

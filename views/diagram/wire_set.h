#pragma once

#include "model/core/cancel.h"
#include "simengine/study/evaluation.h"
#include "simengine/study/link_values.h"

/// What a frame needs of a fabric's links, worked out ahead of time.
namespace weft {

/// Small, since a frame reads all of them once to merge them into lines.
struct PackedLink {
  int lower = 0;  ///< ordinals
  int upper = 0;
  float value = 0;
};

struct BundleWires {
  int bundle = 0;
  bool isManagement = false;
  /// Sized links that would cross the whole picture: drawn when one of their ends is selected.
  bool isQuiet = false;
  std::vector<PackedLink> links;  ///< in the fabric's order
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

#pragma once

#include <set>

#include "model/physical/bom/media_choice.h"
#include "model/physical/racks/facility.h"

namespace weft {

/// One transceiver or cable to buy.
struct MediaItem {
  const Part* part = nullptr;
  int link = 0;   ///< the first link that it carries
  Port port;      ///< the cage that it plugs into; the wide end of a splitter
  Metres length;  ///< zero for a transceiver
};

/// The fibres of one network and medium between two rooms.
struct TrunkRun {
  int fromRoom = 0;
  int toRoom = 0;
  Network network = Network::Compute;
  Medium medium = Medium::SingleMode;
  int fibres = 0;
  std::set<int> bundles;
};

enum class MediaFault { WrongCage, OutOfReach };

/// Why some links of a bundle have no media.
struct MediaProblem {
  MediaFault fault = MediaFault::WrongCage;
  int link = 0;  ///< the first of them
  int links = 0;
  Metres longest;
  const Part* remedy = nullptr;  ///< what would fit if the media were not chosen by hand
};

struct Cabling {
  std::vector<MediaItem> items;
  std::vector<int> linksWithoutMedia;  ///< nothing in the catalog fits and reaches
  /// Indices into `items`, or -1: at 2i for the lower end of link i, at 2i + 1 for its upper end.
  /// The ends have different cables where patch panels or two splitters lie between them.
  std::vector<int> moduleAtEnd;
  std::vector<int> cableAtEnd;
  std::vector<TrunkRun> trunks;
  std::vector<int> tappedLinks;
  std::vector<MediaProblem> problems;
};

/// Chooses for each link the cheapest media that fit its cages and reach. A cage takes one module
/// or cable end however many links it carries, so links that share cages are decided together.
Cabling chooseCabling(const Fabric& fabric, const Facility& facility, const Settings& settings);

/// Adds the draw of modules and active cables to the racks and rooms that they are in.
void addMediaLoads(Facility& facility, const Fabric& fabric, const Cabling& cabling);

inline const Port& portAtEnd(const Fabric& fabric, int end) {
  return end % 2 == 0 ? fabric.links[end / 2].lower : fabric.links[end / 2].upper;
}

/// The other end of the item's first link.
inline const Port& farPortOf(const Fabric& fabric, const MediaItem& item) {
  const Link& link = fabric.links[item.link];
  return link.lower.device == item.port.device ? link.upper : link.lower;
}

}  // namespace weft

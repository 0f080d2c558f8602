#pragma once

#include "model/io/readers/cable_plan.h"

/// What all dumps of an InfiniBand subnet have in common.
namespace weft {

/// A chip: an adapter, a switch, or a part of one.
struct IbNode {
  QString id;  ///< its name, if its description gives none
  QString description;
  int line = 0;
  int ports = 0;  ///< 0 where the dump does not say
  bool isSwitch = false;
};

struct IbLink {
  int node = 0;
  int port = 0;
  int peer = 0;
  int peerPort = 0;
  std::optional<BitRate> rate;
  int line = 0;
};

struct IbListing {
  std::vector<IbNode> nodes;
  std::vector<IbLink> links;
  QHash<QString, int> nodeByKey;

  /// The same key gives the same node.
  int add(const QString& key, IbNode node);
};

/// Joins adapters into hosts, chips into switches, and the planes of a port into one link.
void addIbListing(const IbListing& listing, CablePlan& plan);

/// A prompt or a comment passes in silence; any other line gets a remark.
void skipIbLine(CablePlan& plan, const QString& row, int line);

}  // namespace weft

#pragma once

#include <QLineF>
#include <QPolygonF>

#include "views/diagram/arrangement.h"
#include "views/diagram/viewport.h"
#include "views/diagram/wire_set.h"
#include "views/drawing/drawing.h"

/// What one frame shows, in pixels. Painting and pointing both read it, so they cannot disagree.
namespace weft {

/// All that a frame is laid from.
struct Sight {
  const Scenario& scenario;
  const Arrangement& arrangement;
  const Viewport& viewport;
  const WireSet* wires = nullptr;  ///< may be null, or of an earlier design
  std::set<Network> hidden;
  std::vector<ItemId> selected;
};

struct ZoneMark {
  QRectF rect;
  const Frame* frame = nullptr;
  bool isInner = false;
};

/// One device or rack, or a range of them where there is no room to name each.
struct NodeMark {
  QRectF rect;  ///< cut at the edges of the plot
  const PlacedGroup* placed = nullptr;
  IndexRange places;
  QRectF whole;     ///< before it was cut
  double room = 0;  ///< the width that its label may take
  bool isRack = false;

  [[nodiscard]] int firstOrdinal() const { return placed->ordinalAt(places.first); }
  [[nodiscard]] int lastOrdinal() const { return placed->ordinalAt(places.end() - 1); }
  [[nodiscard]] bool holds(int place) const {
    return place >= places.first && place < places.end();
  }
  [[nodiscard]] bool showsPorts() const { return places.count == 1 && rect.width() >= 150; }
};

struct WireMark {
  /// Indices into the marks. Neither is set for an end that is out of sight.
  struct End {
    int node = -1;
    int zone = -1;
  };

  QLineF line;
  QPolygonF detour;  ///< the whole way, where it is not straight
  const Bundle* bundle = nullptr;
  int worstLink = -1;  ///< -1 for a bundle with no link laid
  int links = 0;
  End lower;
  End upper;

  [[nodiscard]] QList<QPointF> points() const;
  [[nodiscard]] QPointF middle() const;
  [[nodiscard]] QPointF nearestTo(QPointF pixel) const;
};

struct NoteMark {
  QRectF rect;  ///< of the zone, or else around the text
  ItemId id;
  QString text;
  NoteKind kind = NoteKind::Text;
  QLineF line;  ///< an arrow, or a text's leader

  /// A zone is hit on its outline and its title alone.
  [[nodiscard]] bool isHitBy(QPointF pixel) const;
};

struct Marks {
  std::vector<ZoneMark> zones;
  std::vector<NodeMark> nodes;  ///< group by group, from the left
  std::vector<WireMark> wires;
  std::vector<NoteMark> notes;

  [[nodiscard]] const NoteMark* noteAt(QPointF pixel) const;
  [[nodiscard]] const NodeMark* nodeAt(QPointF pixel) const;
  [[nodiscard]] const WireMark* wireAt(QPointF pixel) const;
  /// Null if the device is out of sight.
  [[nodiscard]] const NodeMark* nodeOf(const ItemId& group, int ordinal) const;
  /// Around those of the group's nodes that are in sight.
  [[nodiscard]] QRectF areaOf(const ItemId& group) const;
  /// The line that holds a bundle's links between two devices; null if it is out of sight.
  [[nodiscard]] const WireMark* wireOf(const ItemId& bundle, int lower, int upper) const;
  [[nodiscard]] const WireMark* wireOfLink(const Fabric& fabric, int link) const;
};

Marks layMarks(const Sight& sight);

/// The parts of layMarks(), in its order.
std::vector<ZoneMark> layZones(const Sight& sight);
std::vector<NodeMark> layNodes(const Sight& sight);
std::vector<WireMark> layWires(const Sight& sight, const Marks& marks);

QPointF nearestOn(const QLineF& line, QPointF point);

}  // namespace weft

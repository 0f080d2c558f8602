#include <algorithm>

#include "model/core/integers.h"
#include "views/diagram/marks.h"
#include "views/diagram/plain_names.h"
#include "views/diagram/shared_boxes.h"

namespace weft {
namespace {

// The least room, in pixels, at which each of these is drawn by itself.
constexpr double roomOfZone = 66;
constexpr double roomOfRun = 62;
constexpr double roomOfRange = 90;
constexpr double roomOfRack = 36;
constexpr double roomOfServer = 40;

/// The places before which a zone that the user has marked begins or ends.
std::set<int> edgesOfMarkedZones(const PlacedGroup& placed, const Layout& layout) {
  std::set<int> edges;
  for (const auto& [id, note] : layout.notes) {
    for (const Attachment& on : note.on) {
      if (note.kind != NoteKind::Zone || on.item != placed.group.id || !on.devices) continue;
      const int last = placed.group.count - 1;
      const int one = placed.placeOf(std::min(on.devices->first, last));
      const int other = placed.placeOf(std::min(on.devices->second, last));
      edges.insert({std::min(one, other), std::max(one, other) + 1});
    }
  }
  return edges;
}

/// Cuts a group into the finest ranges that can be named, along the lines of its blocks.
class RangeCutter {
 public:
  RangeCutter(const PlacedGroup& placed, const Sight& sight, std::vector<NodeMark>& nodes)
      : placed_(placed),
        viewport_(sight.viewport),
        plot_(sight.viewport.plot()),
        zoneEdges_(edgesOfMarkedZones(placed, sight.scenario.layout)),
        nodes_(nodes),
        isAside_(laneNetworkOf(placed.group) != Network::Compute) {
    const double name = textWidth(placed.group.deviceName(placed.group.count - 1), {11, 0, true});
    roomOfDevice_ = isAside_                      ? std::min(name + 20, 120.0)
                    : isSwitch(placed.group.role) ? std::min(name + 16, 84.0)
                                                  : roomOfServer;
  }

  void cut(IndexRange places, int level) {
    const QRectF room = viewport_.toPixels(placed_.span(places));
    if (room.right() <= plot_.left() || room.left() >= plot_.right()) return;
    if (level == 0 || places.count == 1) return add(places);
    if (viewport_.isFitted() && hasPlainName(placed_.group)) return add(places);
    const int stride = placed_.strides[level - 1];
    const int runs = ceilDiv(places.count, stride);
    if (runs == 1 || opens(places, room.width() / runs, stride)) {
      for (int first = places.first; first < places.end(); first += stride)
        cut({first, std::min(stride, places.end() - first)}, level - 1);
      return;
    }
    if (places.count <= placed_.hostsPerRack) return add(places);
    const double pitch = room.width() / places.count;
    int first = places.first;
    for (const int edge : zoneEdges_) {
      if (std::min(edge - first, places.end() - edge) * pitch < roomOfRun ||
          (edge - first) % stride != 0)
        continue;
      addInPieces({first, edge - first}, stride, pitch);
      first = edge;
    }
    addInPieces({first, places.end() - first}, stride, pitch);
  }

 private:
  void addInPieces(IndexRange places, int stride, double pitch) {
    const int runs = ceilDiv(places.count, stride);
    const int pieces = piecesOf(runs, pitch * places.count);
    for (int i = 0; i < pieces; ++i) {
      const auto edge = [&](int piece) {
        return std::min(places.count, static_cast<int>(qint64{piece} * runs / pieces) * stride);
      };
      add({places.first + edge(i), edge(i + 1) - edge(i)});
    }
  }

  [[nodiscard]] bool opens(IndexRange places, double pitch, int stride) const {
    if (placed_.planes > 1 && places.count == placed_.group.count) return true;
    if (stride == placed_.hostsPerRack) return pitch >= roomOfRack;
    if (stride > 1) return pitch >= (isAside_ ? 2 * roomOfRange : roomOfRun);
    // Each of a pair is worth seeing, even with its number on a second line.
    const double leastRoom = textWidth(placed_.group.name, {10, 0, true}) + 18;
    return pitch >= (placed_.group.count == 2 ? std::min(leastRoom, roomOfDevice_) : roomOfDevice_);
  }

  /// Equal ones, if that does not make them much fewer.
  [[nodiscard]] int piecesOf(int runs, double width) const {
    const double room = isAside_ ? 2 * roomOfRange : roomOfRange;
    const int most = static_cast<int>(std::clamp(width / room, 1.0, std::max(1.0, runs / 2.0)));
    for (int pieces = most; 2 * pieces > most; --pieces) {
      if (runs % pieces == 0) return pieces;
    }
    return most;
  }

  void add(IndexRange places) {
    const QRectF room = viewport_.toPixels(placed_.span(places));
    const bool isRack = placed_.hostsPerRack > 0 && places.count > 1;
    const double widest = isRack ? (places.count > placed_.hostsPerRack ? 84 : 46)
                          : places.count == 1
                              ? widestNode * std::min(viewport_.magnification(), 2.5)
                              : widestNode + 16;
    const double width = std::min(widest, room.width() - std::min(12.0, room.width() * 0.12));
    // A box with room to spare stays in sight for as long as its room is.
    const double spare = std::max(0.0, (room.width() - width) / 2 - 6);
    const double centred = room.center().x() - width / 2;
    const double inSight = std::max(plot_.left() + 8, std::min(centred, plot_.right() - width - 8));
    const double left =
        viewport_.isFitted() ? centred : std::clamp(inSight, centred - spare, centred + spare);
    const QRectF whole(left, room.top(), width, room.height());
    const QRectF rect = whole & plot_;
    if (rect.isEmpty()) return;
    const double padding = width > 80 ? 10 : 6;
    nodes_.push_back(
        {rect, &placed_, places, whole, isRack ? room.width() - 2 : width - padding, isRack});
  }

  const PlacedGroup& placed_;
  const Viewport& viewport_;
  QRectF plot_;
  std::set<int> zoneEdges_;
  std::vector<NodeMark>& nodes_;
  bool isAside_;
  double roomOfDevice_ = 0;
};

}  // namespace

std::vector<NodeMark> layNodes(const Sight& sight) {
  std::vector<NodeMark> nodes;
  for (const PlacedGroup& placed : sight.arrangement.groups) {
    if (placed.cells.empty()) continue;
    RangeCutter(placed, sight, nodes).cut({0, placed.group.count}, countOf(placed.strides) - 1);
  }
  shareBoxes(nodes, sight.viewport);
  return nodes;
}

/// Of blocks within blocks, the outermost and the innermost that have room.
std::vector<ZoneMark> layZones(const Sight& sight) {
  const Arrangement& arrangement = sight.arrangement;
  const QRectF plot = sight.viewport.plot();
  const auto isBlock = [](const Frame& frame) {
    return frame.kind == Frame::Kind::Block || frame.kind == Frame::Kind::Room;
  };
  const auto hasRoom = [&](const Frame& frame) {
    return frame.rect.width() * sight.viewport.scaleX() >= roomOfZone;
  };
  int deepest = -1;
  bool hasSite = false;
  for (const Frame& frame : arrangement.frames) {
    if (isBlock(frame) && hasRoom(frame)) deepest = std::max(deepest, frame.level);
    hasSite = hasSite || frame.kind == Frame::Kind::Site;
  }
  const bool showsSite = hasSite && (arrangement.planes > 1 || deepest < 0);
  const bool isNested = deepest >= (showsSite ? 0 : 1);
  std::vector<ZoneMark> zones;
  for (const Frame& frame : arrangement.frames) {
    const bool isInner = isNested && isBlock(frame) && frame.level == deepest;
    const bool isOuter = isBlock(frame) ? !showsSite && frame.level == 0
                                        : showsSite || frame.kind == Frame::Kind::Plane;
    // A last, part-filled pod is framed like the others.
    if (!isInner && (!isOuter || (isBlock(frame) && !hasRoom(frame)))) continue;
    const bool holdsZones = isNested && !isInner;
    QRectF rect = sight.viewport.toPixels(frame.rect);
    if (frame.kind == Frame::Kind::Plane) {
      rect.adjust(0, -zoneTitleHeight - 6, 0, 10);
    } else {
      rect.adjust(0, holdsZones ? -13 : -7, 0,
                  3 + zoneTitleHeight * (holdsZones ? 2 : 1) +
                      (arrangement.hasRacks ? rackLabelHeight - 2 : 0));
    }
    rect &= plot;
    if (rect.width() > 4) zones.push_back({rect, &frame, isInner});
  }
  return zones;
}

}  // namespace weft

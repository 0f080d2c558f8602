#include "views/canvas/marks.h"

#include <QFontMetricsF>

#include "model/core/integers.h"
#include "views/style/theme.h"

namespace weft {
namespace {

constexpr double leastDevicePixels = 5;
constexpr double leastWirePitchPixels = 11;
constexpr int mostWires = 640;

void addNodes(const PlacedGroup& placed, const Viewport& viewport, std::vector<NodeMark>& nodes) {
  const QRectF visible = viewport.visible();
  const IndexRange cells = placed.cellsBetween(visible.left(), visible.right());
  if (cells.count == 0) return;
  if (placed.cells.front().pitch.width() * viewport.scaleX() >= leastDevicePixels) {
    const IndexRange devices = placed.devicesBetween(visible.left(), visible.right());
    for (int ordinal = devices.first; ordinal < devices.end(); ++ordinal)
      nodes.push_back({viewport.toPixels(placed.deviceRect(ordinal)), &placed, {ordinal, 1}});
    return;
  }
  const std::size_t before = nodes.size();
  for (int i = cells.first; i < cells.end(); ++i) {
    const GroupCell& cell = placed.cells[i];
    const QRectF rect = viewport.toPixels(cell.rect);
    if (nodes.size() > before && rect.left() - nodes.back().rect.right() < 1.5) {
      nodes.back().rect |= rect;
      nodes.back().devices.count += cell.devices.count;
    } else {
      nodes.push_back({rect, &placed, cell.devices});
    }
  }
}

struct BundleInSight {
  const BundleWires* wires;
  const Bundle* bundle;
  const PlacedGroup* lower;
  const PlacedGroup* upper;
  IndexRange lowers;
  IndexRange uppers;
};

/// The wires of a level that have their lower end, or their upper end, among the devices in sight.
std::pair<IndexRange, IndexRange> wiresInSight(const BundleInSight& sight, const WireLevel& level) {
  const auto among = [](const auto& list, IndexRange devices, auto endOf) {
    if (devices.count == 0) return IndexRange{};
    const auto first = std::ranges::partition_point(
        list, [&](const auto& item) { return endOf(item).last < devices.first; });
    const auto end = std::ranges::partition_point(
        list, [&](const auto& item) { return endOf(item).first < devices.end(); });
    return IndexRange{static_cast<int>(first - list.begin()), static_cast<int>(end - first)};
  };
  return {among(level.wires, sight.lowers, [](const Wire& wire) { return wire.lower; }),
          among(level.byUpper, sight.uppers, [&](int wire) { return level.wires[wire].upper; })};
}

const WireLevel& levelFor(const BundleWires& wires, double leastPitch) {
  return *std::ranges::find_if(wires.levels,
                               [&](const WireLevel& level) { return level.pitch >= leastPitch; });
}

QRectF areaOf(const PlacedGroup& placed, WireEnd end) {
  const int last = std::min(end.last, placed.group.count - 1);
  const QRectF devices = placed.deviceRect(end.first) | placed.deviceRect(last);
  const QRectF cell = placed.cellOf(end.first).rect;
  return {devices.left(), cell.top(), devices.width(), cell.height()};
}

/// Management links leave a pod as one line from its floor, and pass around everything else.
void routeManagement(WireMark& mark, const BundleInSight& sight, const Wire& wire,
                     const Arrangement& arrangement, const Viewport& viewport) {
  const QRectF from = viewport.toPixels(areaOf(*sight.lower, wire.lower));
  const QRectF to = viewport.toPixels(areaOf(*sight.upper, wire.upper));
  const GroupCell& cell = sight.lower->cellOf(wire.lower.first);
  const Group& group = sight.lower->group;
  if (group.role == Role::Server || group.network != Network::Compute ||
      cell.floor > cell.rect.bottom()) {
    const double label = group.block.isNull() ? 0 : std::clamp(26 * viewport.scaleY(), 17.0, 26.0);
    const double x = std::clamp(to.center().x(), from.left(), from.right());
    const bool isBelow = to.top() > from.bottom();
    mark.line = {x, isBelow ? viewport.toPixels(QPointF(0, cell.floor)).y() + label : from.top(),
                 to.center().x(), to.top()};
    return;
  }
  const QPointF start(from.right(), from.center().y());
  if (to.center().x() > from.right()) {
    mark.detour = QList<QPointF>{start, {to.center().x(), start.y()}, {to.center().x(), to.top()}};
  } else {
    const double x = (group.block.isNull() ? viewport.toPixels(arrangement.bounds).right()
                                           : std::max(from.right(), to.right())) +
                     14;
    mark.detour =
        QList<QPointF>{start, {x, start.y()}, {x, to.center().y()}, {to.right(), to.center().y()}};
  }
  mark.line = {mark.detour.front(), mark.detour.back()};
}

void routeData(WireMark& mark, const QRectF& from, const QRectF& to, const Wire& wire) {
  const double fromX = from.left() + from.width() * wire.lower.across;
  const double toX = to.left() + to.width() * wire.upper.across;
  if (from.top() >= to.bottom()) {
    mark.line = {fromX, from.top(), toX, to.bottom()};
  } else if (to.top() >= from.bottom()) {
    mark.line = {fromX, from.bottom(), toX, to.top()};
  } else {
    constexpr int steps = 12;
    mark.line = {fromX, from.top(), toX, to.top()};
    const double rise = std::clamp(std::abs(toX - fromX) / 4, 12.0, 40.0);
    for (int i = 0; i <= steps; ++i) {
      const double t = 1.0 * i / steps;
      mark.detour << mark.line.pointAt(t) - QPointF(0, 4 * rise * t * (1 - t));
    }
  }
}

void addWires(const BundleInSight& sight, double leastPitch, const Arrangement& arrangement,
              const Viewport& viewport, std::vector<WireMark>& marks) {
  const auto add = [&](const Wire& wire) {
    if (wire.lower.first >= sight.lower->group.count ||
        wire.upper.first >= sight.upper->group.count)
      return;
    WireMark& mark = marks.emplace_back(
        WireMark{.bundle = sight.bundle, .worstLink = wire.worstLink, .links = wire.links});
    if (sight.wires->isManagement) return routeManagement(mark, sight, wire, arrangement, viewport);
    routeData(mark, viewport.toPixels(areaOf(*sight.lower, wire.lower)),
              viewport.toPixels(areaOf(*sight.upper, wire.upper)), wire);
  };
  if (sight.wires->levels.empty())
    return add({{0, sight.lower->group.count - 1}, {0, sight.upper->group.count - 1}, -1, 0});
  const WireLevel& level = levelFor(*sight.wires, leastPitch);
  const auto [byLower, byUpper] = wiresInSight(sight, level);
  for (int i = byLower.first; i < byLower.end(); ++i) add(level.wires[i]);
  for (int i = byUpper.first; i < byUpper.end(); ++i) {
    const int wire = level.byUpper[i];
    if (wire < byLower.first || wire >= byLower.end()) add(level.wires[wire]);
  }
}

std::vector<WireMark> layWires(const Arrangement& arrangement, const WireSet& set,
                               const Viewport& viewport, const std::set<Network>& hidden,
                               const Selection& selection) {
  const QRectF visible = viewport.visible();
  std::vector<BundleInSight> sights;
  for (const BundleWires& wires : set.bundles) {
    const Bundle& bundle = set.fabric().design.bundles[wires.bundle];
    const PlacedGroup* lower = arrangement.find(bundle.lower);
    const PlacedGroup* upper = arrangement.find(bundle.upper);
    if (lower == nullptr || upper == nullptr || hidden.contains(bundle.network)) continue;
    if (wires.isQuiet && !selection.contains(bundle.id) && !selection.contains(bundle.upper))
      continue;
    sights.push_back({&wires, &bundle, lower, upper,
                      lower->devicesBetween(visible.left(), visible.right()),
                      upper->devicesBetween(visible.left(), visible.right())});
  }
  double pitch = leastWirePitchPixels / viewport.scaleX();
  const auto wiresAt = [&](double leastPitch) {
    int count = 0;
    for (const BundleInSight& sight : sights) {
      if (sight.wires->levels.empty()) continue;
      const WireLevel& level = levelFor(*sight.wires, leastPitch);
      const auto [byLower, byUpper] = wiresInSight(sight, level);
      count += std::min(countOf(level.wires), byLower.count + byUpper.count);
    }
    return count;
  };
  while (pitch < 2 * arrangement.bounds.width() && wiresAt(pitch) > mostWires) pitch *= 1.5;
  std::vector<WireMark> marks;
  for (const BundleInSight& sight : sights) addWires(sight, pitch, arrangement, viewport, marks);
  return marks;
}

double distanceTo(const QLineF& line, QPointF point) {
  const QPointF along = line.p2() - line.p1();
  const double squared = std::max(1e-9, QPointF::dotProduct(along, along));
  const double t = std::clamp(QPointF::dotProduct(point - line.p1(), along) / squared, 0.0, 1.0);
  return QLineF(line.pointAt(t), point).length();
}

}  // namespace

const NoteMark* Marks::noteAt(QPointF pixel) const {
  const auto found =
      std::ranges::find_if(notes, [&](const NoteMark& note) { return note.rect.contains(pixel); });
  return found == notes.end() ? nullptr : &*found;
}

const NodeMark* Marks::nodeAt(QPointF pixel) const {
  const auto found = std::find_if(nodes.rbegin(), nodes.rend(), [&](const NodeMark& node) {
    return node.rect.adjusted(-2, -2, 2, 2).contains(pixel);
  });
  return found == nodes.rend() ? nullptr : &*found;
}

const WireMark* Marks::wireAt(QPointF pixel) const {
  const WireMark* nearest = nullptr;
  double least = 4;
  for (const WireMark& wire : wires) {
    double distance = wire.detour.isEmpty() ? distanceTo(wire.line, pixel) : least;
    for (int i = 1; i < wire.detour.size(); ++i)
      distance = std::min(distance, distanceTo({wire.detour[i - 1], wire.detour[i]}, pixel));
    if (distance < least) {
      least = distance;
      nearest = &wire;
    }
  }
  return nearest;
}

Marks layMarks(const Arrangement& arrangement, const WireSet* wires, const Layout& layout,
               const Viewport& viewport, const std::set<Network>& hidden,
               const Selection& selection) {
  Marks marks;
  for (const PlacedGroup& placed : arrangement.groups) addNodes(placed, viewport, marks.nodes);
  if (wires != nullptr) marks.wires = layWires(arrangement, *wires, viewport, hidden, selection);
  for (const auto& [id, note] : layout.notes) {
    const QRectF text =
        QFontMetricsF(uiFont(12)).boundingRect({0, 0, 190, 0}, Qt::TextWordWrap, note.text);
    marks.notes.push_back(
        {{viewport.toPixels(note.position), text.size() + QSizeF(18, 12)}, id, note.text});
  }
  return marks;
}

std::optional<WireMark> markOfLink(const Arrangement& arrangement, const Fabric& fabric, int link,
                                   const Viewport& viewport) {
  if (link >= countOf(fabric.links)) return {};
  const auto areaOfDevice = [&](int device) {
    const PlacedGroup* placed = arrangement.find(fabric.groupOf(device).id);
    const int ordinal = fabric.devices[device].ordinal;
    return placed != nullptr && ordinal < placed->group.count
               ? viewport.toPixels(placed->deviceRect(ordinal))
               : QRectF();
  };
  const QRectF from = areaOfDevice(fabric.links[link].lower.device);
  const QRectF to = areaOfDevice(fabric.links[link].upper.device);
  if (from.isNull() || to.isNull()) return {};
  WireMark mark{
      .bundle = &fabric.design.bundles[fabric.links[link].bundle], .worstLink = link, .links = 1};
  routeData(mark, from, to, {});
  return mark;
}

}  // namespace weft

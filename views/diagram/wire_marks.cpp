#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "views/diagram/marks.h"

namespace weft {
namespace {

/// Where lines end: a node, a zone, or a run of devices that is out of sight.
struct Terminal {
  QRectF rect;
  WireMark::End end;
  bool isDevice = false;
  bool showsPorts = false;

  [[nodiscard]] bool isInSight() const { return end.node >= 0 || end.zone >= 0; }
};

struct Terminals {
  std::vector<Terminal> list;
  std::vector<int> ofOrdinal;
  bool isInOrder = true;  ///< each holds a run of ordinals, which is not so where there are planes

  /// The one that has all these ordinals; -1 if none is known to.
  [[nodiscard]] int holding(std::pair<int, int> ordinals) const {
    const auto [first, last] = ordinals;
    if (last >= countOf(ofOrdinal) || (!isInOrder && first != last)) return -1;
    return ofOrdinal[first] == ofOrdinal[last] ? ofOrdinal[first] : -1;
  }
};

enum class Gathering { ByNode, ByZone, AsOne };

/// Lines to what is far out of sight would lie flat along their row, so it comes near the edge.
QRectF drawnNear(const QRectF& far, const QRectF& plot) {
  constexpr double scale = 24;
  const double edge = std::clamp(far.center().x(), plot.left(), plot.right());
  const double beyond = far.center().x() - edge;
  return {edge + std::copysign(scale * std::log1p(std::abs(beyond) / scale), beyond), far.top(), 0,
          far.height()};
}

Terminals terminalsOf(const PlacedGroup& placed, Gathering gathering, const Sight& sight,
                      const Marks& marks) {
  constexpr int runsOutOfSight = 3;
  Terminals terminals{.ofOrdinal = std::vector<int>(placed.group.count),
                      .isInOrder = placed.planes == 1};
  const auto add = [&](IndexRange places, const Terminal& terminal) {
    if (terminals.list.empty() || terminal.end.zone < 0 ||
        terminals.list.back().end.zone != terminal.end.zone)
      terminals.list.push_back(terminal);
    const int index = countOf(terminals.list) - 1;
    for (int place = places.first; place < places.end(); ++place)
      terminals.ofOrdinal[placed.ordinalAt(place)] = index;
  };
  const auto addOutOfSight = [&](int first, int end) {
    const int size = std::max(1, ceilDiv(end - first, runsOutOfSight));
    for (int place = first; place < end; place += size) {
      const IndexRange run{place, std::min(size, end - place)};
      QRectF rect = drawnNear(sight.viewport.toPixels(placed.span(run)), sight.viewport.plot());
      if (gathering == Gathering::ByZone) {
        for (const ZoneMark& zone : marks.zones)
          rect.setBottom(std::max(rect.bottom(), zone.rect.bottom()));
      }
      add(run, {rect});
    }
  };
  int next = 0;
  for (int i = 0; i < countOf(marks.nodes); ++i) {
    const NodeMark& node = marks.nodes[i];
    if (node.placed != &placed) continue;
    addOutOfSight(next, node.places.first);
    next = node.places.end();
    const auto zone = std::ranges::find_if(marks.zones, [&](const ZoneMark& around) {
      return around.rect.contains(node.rect.center());
    });
    if (gathering == Gathering::ByZone && zone != marks.zones.end()) {
      add(node.places, {zone->rect, {.zone = static_cast<int>(zone - marks.zones.begin())}});
    } else {
      add(node.places, {node.whole, {.node = i}, node.places.count == 1, node.showsPorts()});
    }
  }
  if (gathering == Gathering::AsOne && !terminals.list.empty())
    return {{terminals.list.back()}, std::vector<int>(placed.group.count)};
  addOutOfSight(next, placed.group.count);
  return terminals;
}

/// `across` says where on each end, from its left edge.
void routeStraight(WireMark& mark, const QRectF& from, const QRectF& to,
                   std::pair<double, double> across) {
  const double fromX = from.left() + from.width() * across.first;
  const double toX = to.left() + to.width() * across.second;
  if (from.top() >= to.bottom()) {
    mark.line = {fromX, from.top(), toX, to.bottom()};
  } else if (to.top() >= from.bottom()) {
    mark.line = {fromX, from.bottom(), toX, to.top()};
  } else if (mark.lower.node >= 0 && mark.upper.node == mark.lower.node + 1 &&
             to.left() > from.right()) {
    mark.line = {from.right(), from.center().y(), to.left(), to.center().y()};
  } else {
    constexpr int steps = 12;
    mark.line = {fromX, from.top(), toX, to.top()};
    const double rise = std::clamp(std::abs(toX - fromX) / 8, 9.0, 16.0);
    for (int i = 0; i <= steps; ++i) {
      const double t = 1.0 * i / steps;
      mark.detour << mark.line.pointAt(t) - QPointF(0, 4 * rise * t * (1 - t));
    }
  }
}

/// A tier's management links leave it as one line, and pass around everything else.
void routeAround(WireMark& mark, const QRectF& from, const QRectF& to, const Marks& marks) {
  double x = from.right();
  for (const ZoneMark& zone : marks.zones) x = std::max(x, zone.rect.right());
  x += 8;
  const double y = to.top() - 9;
  mark.detour = QList<QPointF>{{from.right(), from.center().y()},
                               {x, from.center().y()},
                               {x, y},
                               {to.center().x(), y},
                               {to.center().x(), to.top()}};
  mark.line = {mark.detour.front(), mark.detour.back()};
}

/// Returns whether anything is left.
bool cutToPlot(WireMark& mark, const QRectF& plot) {
  const auto inside = [&](double x) { return std::clamp(x, plot.left(), plot.right() + 10); };
  const QLineF whole = mark.line;
  const auto cut = [&](QPointF end) {
    const double x = inside(end.x());
    return x == end.x() || whole.dx() == 0 ? end : whole.pointAt((x - whole.x1()) / whole.dx());
  };
  if (inside(whole.x1()) != whole.x1() && inside(whole.x1()) == inside(whole.x2())) return false;
  mark.line = {cut(whole.p1()), cut(whole.p2())};
  for (QPointF& point : mark.detour) point.setX(inside(point.x()));
  return true;
}

class WireLayer {
 public:
  WireLayer(const Sight& sight, const Marks& marks)
      : sight_(sight), marks_(marks), fabric_(sight.wires->fabric()) {}

  std::vector<WireMark> lines;

  void lay(const BundleWires& wires, const PlacedGroup& lower, const PlacedGroup& upper) {
    const Gathering gathering = gatheringOf(wires, lower, upper);
    const Terminals& lowers = terminals(lower, gathering);
    const Terminals& uppers = terminals(upper, Gathering::ByNode);
    const Bundle* bundle = &fabric_.design.bundles[wires.bundle];
    const auto add = [&](const Terminal& from, const Terminal& to, const Merged& merged,
                         std::pair<double, double> across) {
      if (!from.isInSight() && !to.isInSight()) return;
      if (&from == &to) return;
      WireMark mark{{}, {}, bundle, merged.worst.index, merged.links, from.end, to.end};
      if (gathering == Gathering::AsOne && laneNetworkOf(lower.group) == Network::Compute) {
        routeAround(mark, from.rect, to.rect, marks_);
      } else {
        routeStraight(mark, from.rect, to.rect, across);
      }
      if (cutToPlot(mark, sight_.viewport.plot())) lines.push_back(mark);
    };
    constexpr std::pair middles(0.5, 0.5);
    if (wires.tiles.empty()) return add(lowers.list.front(), uppers.list.front(), {}, middles);

    const int columns = countOf(uppers.list);
    std::vector<Merged> table(lowers.list.size() * uppers.list.size());
    const auto hasPorts = [](const Terminal& terminal) { return terminal.showsPorts; };
    const bool mayShowSingles =
        !wires.isManagement &&
        (std::ranges::any_of(lowers.list, hasPorts) || std::ranges::any_of(uppers.list, hasPorts));
    const auto isSingle = [&](int row, int column) {
      return mayShowSingles && showsSingles(lowers.list[row], uppers.list[column]);
    };
    for (const LinkTile& tile : wires.tiles) {
      const int tileRow = lowers.holding(tile.lowers);
      const int tileColumn = uppers.holding(tile.uppers);
      if (tileRow >= 0 && tileColumn >= 0 && !isSingle(tileRow, tileColumn)) {
        table[tileRow * columns + tileColumn].take(tile.worst, countOf(tile.links));
        continue;
      }
      for (const PackedLink& link : tile.links) {
        if (link.lower >= lower.group.count || link.upper >= upper.group.count) continue;
        const int row = lowers.ofOrdinal[link.lower];
        const int column = uppers.ofOrdinal[link.upper];
        if (isSingle(row, column)) {
          add(lowers.list[row], uppers.list[column], {link, 1}, portsOf(link.index));
        } else {
          table[row * columns + column].take(link, 1);
        }
      }
    }
    for (int i = 0; i < countOf(table); ++i) {
      if (table[i].links > 0)
        add(lowers.list[i / columns], uppers.list[i % columns], table[i], middles);
    }
  }

 private:
  struct Merged {
    PackedLink worst{.index = -1};
    int links = 0;

    void take(const PackedLink& worstOfThem, int count) {
      if (links == 0 || worstOfThem.isWorseThan(worst)) worst = worstOfThem;
      links += count;
    }
  };

  static bool showsSingles(const Terminal& from, const Terminal& to) {
    return from.isDevice && to.isDevice && (from.showsPorts || to.showsPorts);
  }

  [[nodiscard]] std::pair<double, double> portsOf(int index) const {
    const Link& link = fabric_.links[index];
    const auto across = [&](Port port) {
      const PortBank& bank = fabric_.bankOf(port);
      const double lane = (port.lane + 0.5) / std::max(1, bank.portsPerCage(link.rate));
      return 0.03 + 0.94 * (port.cage + lane) / bank.cages;
    };
    return {across(link.lower), across(link.upper)};
  }

  /// Servers reach other networks, and planes that they all share, as a hall or a pod.
  [[nodiscard]] Gathering gatheringOf(const BundleWires& wires, const PlacedGroup& lower,
                                      const PlacedGroup& upper) const {
    if (laneNetworkOf(lower.group) != Network::Compute) {
      const bool isFromAfar = laneNetworkOf(lower.group) != laneNetworkOf(upper.group);
      return wires.isManagement && isFromAfar && lower.group.count > 2 ? Gathering::AsOne
                                                                       : Gathering::ByNode;
    }
    if (isSwitch(lower.group.role))
      return wires.isManagement ? Gathering::AsOne : Gathering::ByNode;
    if (laneNetworkOf(upper.group) != Network::Compute) return Gathering::ByZone;
    const auto nodes = std::ranges::count(marks_.nodes, &lower, &NodeMark::placed);
    return upper.planes > 1 && nodes > 4 && sight_.viewport.isFitted() ? Gathering::ByZone
                                                                       : Gathering::ByNode;
  }

  const Terminals& terminals(const PlacedGroup& placed, Gathering gathering) {
    const auto [entry, isNew] = terminals_.try_emplace({&placed, gathering});
    if (isNew) entry->second = terminalsOf(placed, gathering, sight_, marks_);
    return entry->second;
  }

  const Sight& sight_;
  const Marks& marks_;
  const Fabric& fabric_;
  std::map<std::pair<const PlacedGroup*, Gathering>, Terminals> terminals_;
};

}  // namespace

std::vector<WireMark> layWires(const Sight& sight, const Marks& marks) {
  if (sight.wires == nullptr) return {};
  WireLayer layer(sight, marks);
  for (const BundleWires& wires : sight.wires->bundles) {
    const Bundle& bundle = sight.wires->fabric().design.bundles[wires.bundle];
    const PlacedGroup* lower = sight.arrangement.find(bundle.lower);
    const PlacedGroup* upper = sight.arrangement.find(bundle.upper);
    if (lower == nullptr || upper == nullptr || sight.hidden.contains(bundle.network)) continue;
    const auto asksForIt = [&](const ItemId& id) {
      return id == bundle.id || id == bundle.upper ||
             (id == bundle.lower && !isSwitch(lower->group.role));
    };
    if (!wires.isQuiet || std::ranges::any_of(sight.selected, asksForIt))
      layer.lay(wires, *lower, *upper);
  }
  return std::move(layer.lines);
}

}  // namespace weft

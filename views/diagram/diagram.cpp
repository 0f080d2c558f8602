#include "views/diagram/diagram.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/diagram/annotations.h"
#include "views/diagram/captions.h"
#include "views/diagram/composing.h"
#include "views/diagram/node_labels.h"
#include "views/diagram/shared_boxes.h"
#include "views/drawing/link_colours.h"

namespace weft {
namespace {

QString nodeId(int index) {
  return "node-" + QString::number(index + 1);
}

QString zoneId(int index) {
  return "zone-" + QString::number(index + 1);
}

/// The power of a hall, or of a site that is one room. Empty until it is known.
QString loadOf(const Frame& frame, const WireSet* wires) {
  if (wires == nullptr) return {};
  const Inventory& inventory = *wires->evaluation.inventory;
  const Facility& facility = inventory.facility;
  if (frame.kind == Frame::Kind::Site)
    return facility.rooms == 1 ? formatPower(facility.roomDetails.front().load) : QString();
  const IndexRange servers = inventory.fabric.devicesOf(frame.serverGroup);
  if (frame.kind != Frame::Kind::Room || frame.firstServer >= servers.count) return {};
  return formatPower(facility.roomDetails[facility.roomOf(servers.first + frame.firstServer)].load);
}

/// The fullest that fits.
QString titleOfZone(const ZoneMark& zone, const WireSet* wires, TextStyle style) {
  const Frame& frame = *zone.frame;
  const QString load = loadOf(frame, wires);
  QString name = frame.name + ' ' + QString::number(frame.number);
  if (frame.kind == Frame::Kind::Plane) name = Tr::tr("Plane %1").arg(frame.number);
  if (frame.kind == Frame::Kind::Site) name = load.isEmpty() ? QString() : Tr::tr("One room");
  for (const QString& title : {load.isEmpty() ? name : name + " · " + load, name}) {
    if (textWidth(title, style) <= zone.rect.width() - 12) return title;
  }
  return {};
}

/// Halls that meet in a core room are twice as far from each other.
QString distanceOfHall(int number, const Sight& sight) {
  const Facility& facility = sight.wires->evaluation.inventory->facility;
  const QString length = formatLength(facility.trunkLength);
  if (facility.rooms > sight.arrangement.halls()) return Tr::tr("%1 to the core room").arg(length);
  return number > 1 ? Tr::tr("%1 from hall %2").arg(length).arg(number - 1) : QString();
}

void addZones(const Sight& sight, const Marks& marks, const Palette& palette, Diagram& diagram) {
  for (const ZoneMark& zone : marks.zones) {
    const TextStyle style{zone.isInner ? 10.0 : 11.0, palette.muted, !zone.isInner};
    const QString title = titleOfZone(zone, sight.wires, style);
    diagram.zones.push_back({zoneId(countOf(diagram.zones)), zone.rect,
                             zone.isInner ? palette.card : blend(palette.card, palette.inset, 0.6),
                             palette.border, title});
    const double y =
        zone.frame->kind == Frame::Kind::Plane ? zone.rect.top() + 13 : zone.rect.bottom() - 11;
    if (!title.isEmpty()) diagram.texts.push_back({title, {zone.rect.left() + 9, y}, style});
    if (zone.frame->kind != Frame::Kind::Room || sight.wires == nullptr) continue;
    const TextStyle quiet{10, palette.muted};
    const QString distance = distanceOfHall(zone.frame->number, sight);
    if (!distance.isEmpty() &&
        textWidth(title, style) + textWidth(distance, quiet) + 30 <= zone.rect.width())
      diagram.texts.push_back({distance, {zone.rect.right() - 9, y}, quiet, Align::Right});
  }
}

Colour fillOfGroup(const Group& group, const Palette& palette) {
  const Colour own = palette.of(hueOf(laneNetworkOf(group)));
  if (group.role == Role::Server) return blend(palette.server, palette.card, 0.45);
  if (!isSwitch(group.role)) return blend(own, palette.card, 0.72);
  if (group.role == Role::Leaf) return own;
  return group.network == Network::Compute ? palette.spine : blend(own, ink.text, 0.35);
}

void addNodes(const Sight& sight, const Boxes& boxes, const Palette& palette, Diagram& diagram) {
  const std::vector<NodeLabel> labels = labelNodes(sight, boxes.list);
  for (int i = 0; i < countOf(boxes.list); ++i) {
    const NodeMark& node = boxes.list[i];
    const Group& group = node.placed->group;
    TextStyle style = labels[i].style;
    style.colour = node.isRack ? palette.muted : isSwitch(group.role) ? ink.card : palette.text;
    diagram.nodes.push_back(
        {nodeId(i), node.rect, labels[i].text, style, fillOfGroup(group, palette),
         node.isRack ? Diagram::Shape::Rack : Diagram::Shape::Box, group.id, node.places,
         node.isRack ? ceilDiv(node.places.count, node.placed->hostsPerRack) : 0});
  }
}

/// From 0, for a plain line, to 1.
double heatOf(const WireSet& set, const WireMark& wire) {
  if (wire.links == 0 || set.values.fullScale <= 0) return 0;
  const double share = set.valueOf(wire.worstLink) / set.values.fullScale;
  if (set.quantity == LinkQuantity::Harm) return harmBand(share) / (countOf(harmBands) - 1.0);
  return std::round(std::clamp(share, 0.0, 1.0) * 16) / 16;
}

Colour plainColourOf(const WireMark& wire, const Palette& palette, double crowding) {
  if (wire.links == 0) return palette.bad;
  const Network network = wire.bundle->network;
  if (network == Network::Compute) return blend(palette.wire, palette.card, crowding);
  return blend(palette.of(hueOf(network)), palette.card, network == Network::OutOfBand ? 0.3 : 0.5);
}

/// Lines between boxes that several groups share lie on each other, and become one.
std::vector<WireMark> linesBetween(const Boxes& boxes, const WireSet& set,
                                   const std::vector<WireMark>& wires) {
  std::vector<WireMark> lines;
  std::map<std::tuple<int, int, int, Network, bool>, int> lineAt;
  const auto moveToBox = [&](WireMark::End& end) {
    if (end.node < 0) return false;
    end.node = boxes.ofNode[end.node];
    return isShared(boxes.list[end.node]);
  };
  for (WireMark wire : wires) {
    const bool isFromShared = moveToBox(wire.lower);
    const bool isToShared = moveToBox(wire.upper);
    int index = countOf(lines);
    if (isFromShared || isToShared) {
      const std::tuple ends(wire.lower.node, wire.lower.zone, wire.upper.node, wire.bundle->network,
                            wire.links == 0);
      index = lineAt.try_emplace(ends, index).first->second;
    }
    if (index == countOf(lines)) {
      lines.push_back(wire);
      continue;
    }
    WireMark& line = lines[index];
    wire.links = line.links += wire.links;
    if (set.valueOf(wire.worstLink) > set.valueOf(line.worstLink)) line = wire;
  }
  return lines;
}

/// The hottest come last, and are wide while they are few.
void addConnectors(const WireSet& set, const std::vector<WireMark>& lines, const Palette& palette,
                   bool isFaded, Diagram& diagram) {
  constexpr int mostWide = 20;
  const bool isHarm = set.quantity == LinkQuantity::Harm;
  std::vector<std::pair<double, const WireMark*>> wires;
  wires.reserve(lines.size());
  for (const WireMark& wire : lines) wires.emplace_back(heatOf(set, wire), &wire);
  std::ranges::stable_sort(wires, {}, &std::pair<double, const WireMark*>::first);
  const int count = countOf(wires);
  const double widerThan =
      std::max(isHarm ? 0 : 0.5, count > mostWide ? wires[count - mostWide - 1].first : 0);
  const double crowding = std::clamp((count - 100) / 700.0, 0.0, 0.35);
  const auto idOf = [](WireMark::End end) {
    return end.zone >= 0 ? zoneId(end.zone) : end.node >= 0 ? nodeId(end.node) : QString();
  };
  for (const auto& [heat, wire] : wires) {
    Colour colour = plainColourOf(*wire, palette, crowding);
    if (heat > 0) {
      colour = isHarm ? harmColour(palette, qRound(heat * (countOf(harmBands) - 1)))
                      : calmColour(palette, heat);
      if (isFaded) colour = blend(colour, palette.card, 0.7);
    }
    const bool isDashed = wire->links == 0 || wire->bundle->network == Network::OutOfBand;
    diagram.connectors.push_back({idOf(wire->lower), idOf(wire->upper), wire->points(), colour,
                                  heat > widerThan ? (isHarm ? 1.8 : 1) + 1.4 * heat : 1, isDashed,
                                  wire->bundle->id, wire->links, wire->worstLink});
  }
}

}  // namespace

Diagram::Annotation annotationOf(const NoteMark& note, const Palette& palette) {
  // Warm outlines would read as harm.
  const Colour pen = blend(palette.of(Hue::Violet), palette.text, 0.5);
  const bool isText = note.kind == NoteKind::Text;
  TextStyle style = noteStyle(note.kind);
  style.colour = isText ? palette.text : pen;
  return {note.id,
          note.kind,
          note.text,
          note.rect,
          note.line,
          style,
          isText ? palette.note : palette.card,
          isText ? blend(palette.note, palette.text, 0.3) : pen};
}

Diagram composeDiagram(const Sight& sight, const Marks& marks, const Palette& palette,
                       bool isFaded) {
  Diagram diagram{.size = sight.viewport.size(), .texts = gutterCaptions(sight, palette)};
  addZones(sight, marks, palette, diagram);
  const Boxes boxes = boxesOf(marks.nodes);
  addNodes(sight, boxes, palette, diagram);
  if (sight.wires != nullptr) {
    addConnectors(*sight.wires, linesBetween(boxes, *sight.wires, marks.wires), palette, isFaded,
                  diagram);
    diagram.legend = legendOf(*sight.wires, sight.viewport.plot().right(), palette, !isFaded);
  }
  for (const NoteMark& note : marks.notes)
    diagram.annotations.push_back(annotationOf(note, palette));
  return diagram;
}

Diagram diagramOf(const Scenario& scenario, const Evaluation& evaluation,
                  const DiagramOptions& options) {
  const Arrangement arrangement = arrange(scenario, options.hidden, options.size.height(), false);
  Viewport viewport;
  viewport.setExtent(options.size, arrangement.bounds, arrangement.finestPitch);
  viewport.zoom(options.magnification, viewport.plot().topLeft());
  const WireSet wires = options.showsHarm && evaluation.training() != nullptr
                            ? packWires(evaluation, LinkQuantity::Harm)
                            : packWires(evaluation, LinkValues{});
  const Sight sight{scenario, arrangement, viewport, &wires, options.hidden};
  return composeDiagram(sight, layMarks(sight), ink);
}

}  // namespace weft

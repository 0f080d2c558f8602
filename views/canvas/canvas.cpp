#include "views/canvas/canvas.h"

#include "model/core/tr.h"
#include "model/editing/drawing.h"
#include "views/canvas/quick_painting.h"
#include "views/diagram/annotations.h"
#include "views/diagram/composing.h"
#include "views/document/extensions.h"
#include "views/style/theme.h"

namespace weft {

Canvas::Canvas(Document& document)
    : document_(document),
      wireSource_(document, [this] { invalidate(); }),
      callout_(new HarmCallout(document, *this)),
      noteEditor_(new NoteEditor(document, *this)) {
  setObjectName("canvas");
  setAccessibleName(Tr::tr("Topology canvas"));
  setFocusPolicy(Qt::StrongFocus);
  setContextMenuPolicy(Qt::PreventContextMenu);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(320, 220);
  const auto refreshWires = [this] {
    wireSource_.update();
    invalidate();
  };
  connect(&document, &Document::changed, this, &Canvas::rearrange);
  connect(&document, &Document::viewChanged, this, &Canvas::rearrange);
  connect(&document, &Document::viewChanged, this, refreshWires);
  connect(&document, &Document::resultsChanged, this, refreshWires);
  connect(&document, &Document::selectionChanged, this, &Canvas::invalidate);
  connect(&document, &Document::revealRequested, this, &Canvas::revealSelection);
  connect(&document, &Document::wasReset, this, [this] { moveViewport(&Viewport::fit); });
  setTool(Extension<ToolSpec>::all().front());
  rearrange();
  refreshWires();
}

Sight Canvas::sight() const {
  return {document_.scenario(),
          arrangement_,
          viewport_,
          wireSource_.wires(),
          document_.view().hiddenNetworks,
          document_.selection().items};
}

const Marks& Canvas::marks() const {
  if (!marks_) marks_ = layMarks(sight());
  return *marks_;
}

Scene Canvas::scene() const {
  return {sight(), document_, marks(), document_.evaluator().isSimulationStale()};
}

Drawing Canvas::picture() const {
  const Arrangement finished = arrange(document_.scenario(), document_.view().hiddenNetworks,
                                       viewport_.size().height(), false);
  const Sight plain{document_.scenario(), finished, viewport_, wireSource_.wires(),
                    document_.view().hiddenNetworks};
  return drawingOf(
      composeDiagram(plain, layMarks(plain), ink, document_.evaluator().isSimulationStale()));
}

void Canvas::typeNote(const ItemId& id, const Note& note, const QString& mergeKey) {
  const std::optional<NoteMark> mark = markOfNote(note, sight(), marks());
  noteEditor_->open(id, note, mark ? mark->rect.topLeft() : viewport_.plot().center(), mergeKey);
}

Selection Canvas::itemAt(QPointF pixel) const {
  if (const NoteMark* note = marks().noteAt(pixel)) return {{note->id}};
  if (const NodeMark* node = marks().nodeAt(pixel)) {
    return {{node->placed->group.id},
            node->places.count == 1 ? std::optional(node->firstOrdinal()) : std::nullopt};
  }
  const WireMark* wire = marks().wireAt(pixel);
  if (wire == nullptr || document_.design().bundle(wire->bundle->id) == nullptr) return {};
  return wire->links == 0 ? Selection{{wire->bundle->id}}
                          : Selection::ofLink(wireSource_.wires()->fabric(), wire->worstLink);
}

void Canvas::setTool(const ToolSpec& spec) {
  if (tool_) tool_->cancel();
  grab_ = Grab::None;
  tool_ = spec.make(*this);
  setCursor(spec.cursor);
  update();
}

void Canvas::moveViewport(const std::function<void(Viewport&)>& change) {
  change(viewport_);
  invalidate();
}

void Canvas::holdViewport(bool isHeld) {
  if (std::exchange(isViewportHeld_, isHeld) && !isHeld) rearrange();
}

void Canvas::revealSelection() {
  const Selection& selection = document_.selection();
  if (selection.items.empty()) return;
  ItemId id = selection.items.front();
  int ordinal = selection.member.value_or(-1);
  if (const Bundle* bundle = document_.design().bundle(id)) {
    const Inventory* inventory = document_.inventory();
    const auto link = inventory != nullptr ? selection.linkIn(inventory->fabric) : std::nullopt;
    id = bundle->lower;
    ordinal = -1;
    if (link)
      ordinal = inventory->fabric.devices[inventory->fabric.links[*link].lower.device].ordinal;
  }
  if (const Group* group = document_.design().group(id))
    document_.changeView([&](ViewOptions& view) { view.hiddenNetworks.erase(group->network); });
  const PlacedGroup* placed = arrangement_.find(id);
  if (placed == nullptr) return;
  const bool isDevice = ordinal >= 0 && ordinal < placed->group.count;
  // A device that is asked for comes out of its range; a link need only be in sight.
  const NodeMark* node = isDevice ? marks().nodeOf(id, ordinal) : nullptr;
  if (node != nullptr && (node->places.count == 1 || id != selection.items.front())) return;
  viewport_.reveal(isDevice ? placed->deviceRect(ordinal) : placed->bounds, isDevice ? 124 : 12);
  invalidate();
}

void Canvas::hoverPart(const Part* part, QPointF pixel) {
  hoveredPart_ = part != nullptr ? std::optional(*part) : std::nullopt;
  pointer_ = pixel;
  update();
}

void Canvas::dropPart(const Part& part, std::optional<QPointF> pixel, int count) {
  hoveredPart_.reset();
  const bool hasLeaves = std::ranges::any_of(document_.design().groups, [](const Group& group) {
    return group.role == Role::Leaf && group.network == Network::Compute;
  });
  const Lane lane =
      pixel ? laneAt(*pixel) : Lane{Network::Compute, hasLeaves ? Role::Spine : Role::Leaf};
  ItemId added;
  if (!document_.tryEdit(Tr::tr("Add %1").arg(part.name()), [&](Scenario& scenario) {
        added = addGroup(scenario, part, lane.role, lane.network, count);
      }))
    return;
  document_.select({{added}});
  revealSelection();
  setFocus();
}

const Lane& Canvas::laneAt(QPointF pixel) const {
  return *std::ranges::min_element(arrangement_.lanes, {}, [&](const Lane& lane) {
    const QRectF area = laneRect(lane, viewport_);
    return std::pair(std::max({0.0, area.top() - pixel.y(), pixel.y() - area.bottom()}),
                     std::max({0.0, area.left() - pixel.x(), pixel.x() - area.right()}));
  });
}

const Lane* Canvas::laneOfHoveredPart() const {
  if (!hoveredPart_) return nullptr;
  const Lane& under = laneAt(pointer_);
  const auto [role, network] = placeFor(*hoveredPart_, under.role, under.network);
  const Network home = laneNetworkOf({.role = role, .network = network});
  if (home == Network::Compute) return &arrangement_.computeLane(role);
  const auto found = std::ranges::find(arrangement_.lanes, home, &Lane::network);
  return found != arrangement_.lanes.end() ? &*found : nullptr;
}

void Canvas::rearrange() {
  arrangement_ = arrange(document_.scenario(), document_.view().hiddenNetworks, height(), true);
  if (!isViewportHeld_) viewport_.setExtent(size(), arrangement_.bounds, arrangement_.finestPitch);
  invalidate();
}

void Canvas::invalidate() {
  marks_.reset();
  callout_->follow(wireSource_.wires());
  if (callout_->hasPlace()) callout_->standIn(scene());
  update();
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
  rearrange();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setClipRect(rect());  // only with a clip of its own does Qt draw hairlines directly
  painter.fillRect(rect(), theme().card);
  const Scene shown = scene();
  const Palette& colours = *theme().palette;
  Diagram back = composeDiagram(shown, shown.marks, colours,
                                shown.isHeatStale || !document_.view().traced.empty());
  const Diagram front{.nodes = std::exchange(back.nodes, {}),
                      .annotations = std::exchange(back.annotations, {})};
  paintQuickly(painter, drawingOf(back, colours));
  paintEmphasis(painter, shown);
  paintQuickly(painter, drawingOf(front, colours));
  const Lane* target = laneOfHoveredPart();
  paintLanes(painter, shown, target);
  for (const auto paintLayer : {paintPorts, paintSelection, paintCrosses, paintMinimap})
    paintLayer(painter, shown);
  callout_->paintLeader(painter);
  if (hoveredPart_ && target != nullptr)
    paintHint(painter, size(), pointer_, hoveredPart_->name() + " → " + target->title());
  tool_->paint(painter);
}

}  // namespace weft

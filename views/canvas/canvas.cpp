#include "views/canvas/canvas.h"

#include "model/core/tr.h"
#include "model/editing/drawing.h"
#include "views/document/extensions.h"
#include "views/style/theme.h"

namespace weft {

Canvas::Canvas(Document& document)
    : document_(document), wireSource_(document, [this] { invalidate(); }) {
  setObjectName("canvas");
  setAccessibleName(Tr::tr("Topology canvas"));
  setFocusPolicy(Qt::StrongFocus);
  setContextMenuPolicy(Qt::PreventContextMenu);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(320, 220);
  const auto refreshWires = [this] {
    wireSource_.update();
    update();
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

const Marks& Canvas::marks() const {
  if (!marks_) {
    marks_ = layMarks(arrangement_, wireSource_.wires(), document_.scenario().layout, viewport_,
                      document_.view().hiddenNetworks, document_.selection());
  }
  return *marks_;
}

Scene Canvas::scene() const {
  return {document_, arrangement_,        viewport_,
          marks(),   wireSource_.wires(), document_.evaluator().isSimulationStale()};
}

Selection Canvas::itemAt(QPointF pixel) const {
  if (const NoteMark* note = marks().noteAt(pixel)) return {{note->id}};
  if (const NodeMark* node = marks().nodeAt(pixel)) {
    return {{node->placed->group.id},
            node->devices.count == 1 ? std::optional(node->devices.first) : std::nullopt};
  }
  const QPointF point = viewport_.toCanvas(pixel);
  for (const PlacedGroup& placed : arrangement_.groups) {
    const IndexRange cells = placed.cellsBetween(point.x(), point.x());
    if (cells.count > 0 && placed.cells[cells.first].rect.contains(point))
      return {{placed.group.id}};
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
  viewport_.reveal(isDevice ? placed->deviceRect(ordinal) : placed->bounds, 12);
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
  const Lane lane = pixel ? arrangement_.laneAt(viewport_.toCanvas(*pixel).y())
                          : Lane{Network::Compute, hasLeaves ? Role::Spine : Role::Leaf};
  ItemId added;
  if (!document_.tryEdit(Tr::tr("Add %1").arg(part.name()), [&](Scenario& scenario) {
        added = addGroup(scenario, part, lane.role, lane.network, count);
      }))
    return;
  document_.select({{added}});
  revealSelection();
  setFocus();
}

void Canvas::rearrange() {
  arrangement_ =
      arrange(document_.design(), document_.scenario().layout, document_.view().hiddenNetworks);
  if (!isViewportHeld_) viewport_.setExtent(size(), arrangement_.bounds);
  invalidate();
}

void Canvas::invalidate() {
  marks_.reset();
  update();
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
  viewport_.setExtent(size(), arrangement_.bounds);
  invalidate();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setClipRect(rect());  // only with a clip of its own does Qt draw hairlines directly
  painter.fillRect(rect(), theme().card);
  const Scene shown = scene();
  for (const auto paint : {paintLanes, paintFrames, paintWires, paintFrameTitles, paintNodes,
                           paintLaneTitles, paintNotes, paintLegend, paintMinimap})
    paint(painter, shown);
  paintGuidance(painter);
  tool_->paint(painter);
}

void Canvas::paintGuidance(QPainter& painter) const {
  if (hoveredPart_) {
    const Lane& under = arrangement_.laneAt(viewport_.toCanvas(pointer_).y());
    const auto [role, network] = placeFor(*hoveredPart_, under.role, under.network);
    for (const Lane& lane : arrangement_.lanes) {
      if (lane.network != network || (network == Network::Compute && lane.role != role)) continue;
      const QRectF area = viewport_.toPixels(QRectF(0, lane.top, 1, lane.height));
      painter.fillRect(QRectF(0, area.top(), width(), area.height()),
                       withAlpha(theme().accent, 0.1));
      paintCallout(painter, size(), pointer_, hoveredPart_->name() + " → " + lane.title());
    }
  } else if (document_.design().groups.empty()) {
    painter.setFont(uiFont(14));
    painter.setPen(theme().muted);
    const Lane& middle = arrangement_.lanes[2];
    const QRectF area = viewport_.toPixels(QRectF(0, middle.top, 1, middle.height));
    painter.drawText(
        QRectF(90, area.top(), width() - 180, area.height()), Qt::AlignCenter | Qt::TextWordWrap,
        Tr::tr("Drag servers and switches from Parts into the lanes, then connect them.\n"
               "Or type a number of GPUs on the right, and Weft draws the fabric."));
  }
}

}  // namespace weft

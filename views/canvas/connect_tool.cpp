#include <algorithm>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/editing/drawing.h"
#include "model/editing/restructuring.h"
#include "views/canvas/canvas.h"
#include "views/document/extensions.h"
#include "views/style/theme.h"

namespace weft {
namespace {

/// Drag from one group to another for a bundle; with Shift, from one device to another for a link.
class ConnectTool : public Tool {
 public:
  explicit ConnectTool(Canvas& canvas) : canvas_(canvas), document_(canvas.document()) {}

  void press(QPointF pixel, Qt::KeyboardModifiers /*modifiers*/) override {
    start_ = end_ = pixel;
    from_ = groupAt(pixel);
    to_ = {};
    preview_.clear();
  }

  void drag(QPointF pixel, Qt::KeyboardModifiers modifiers) override {
    if (from_.items.empty()) return;
    end_ = pixel;
    const bool isSingle = modifiers.testFlag(Qt::ShiftModifier);
    Selection target = groupAt(pixel);
    if (target == from_ || (target.items == from_.items && !target.member)) target = {};
    const bool isSameProposal = !isSingle && !isSingle_ && target.items == to_.items;
    to_ = target;
    isSingle_ = isSingle;
    if (!isSameProposal) updatePreview();
  }

  void release(QPointF pixel, Qt::KeyboardModifiers modifiers) override {
    drag(pixel, modifiers);
    if (!to_.items.empty()) {
      ItemId added;
      const bool isDone = document_.tryEdit(
          isSingle_ ? Tr::tr("Add a link") : Tr::tr("Connect"), [&](Scenario& scenario) {
            const auto fabric = document_.currentFabric();
            added =
                isSingle_
                    ? addLink(scenario, *fabric, deviceOf(from_, *fabric), deviceOf(to_, *fabric))
                    : addBundle(scenario,
                                proposeBundle(*fabric, from_.items.front(), to_.items.front()));
          });
      if (isDone) document_.select({{added}});
    }
    cancel();
  }

  void cancel() override { from_ = to_ = {}; }

  void paint(QPainter& painter) const override {
    if (from_.items.empty()) return;
    const bool hasTarget = !to_.items.empty();
    painter.setPen(QPen(hasTarget && isRefused_ ? theme().bad : theme().accent, 2,
                        hasTarget ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawLine(start_, end_);
    if (!hasTarget) return;
    const QRectF target = canvas_.marks().areaOf(to_.items.front());
    painter.drawRoundedRect(target.adjusted(-5, -5, 5, 5), 6, 6);
    paintHint(painter, canvas_.size(), end_, preview_, isRefused_);
  }

 private:
  /// Annotations are not in the way, and the gaps between a group's boxes belong to it.
  [[nodiscard]] Selection groupAt(QPointF pixel) const {
    const Marks& marks = canvas_.marks();
    if (const NodeMark* node = marks.nodeAt(pixel)) {
      return {{node->placed->group.id},
              node->places.count == 1 ? std::optional(node->firstOrdinal()) : std::nullopt};
    }
    const auto before =
        std::ranges::adjacent_find(marks.nodes, [&](const NodeMark& left, const NodeMark& right) {
          return left.placed == right.placed && (left.rect | right.rect).contains(pixel);
        });
    return before != marks.nodes.end() ? Selection{{before->placed->group.id}} : Selection{};
  }

  static int deviceOf(const Selection& end, const Fabric& fabric) {
    if (const auto device = end.deviceIn(fabric)) return *device;
    throw InputError(Tr::tr("Zoom in until single devices show, then drag between two."));
  }

  void updatePreview() {
    if (to_.items.empty()) return;
    try {
      const auto fabric = document_.currentFabric();
      preview_ = isSingle_ ? Tr::tr("One link from %1 to %2.")
                                 .arg(fabric->deviceName(deviceOf(from_, *fabric)),
                                      fabric->deviceName(deviceOf(to_, *fabric)))
                           : describeBundle(
                                 document_.scenario(),
                                 proposeBundle(*fabric, from_.items.front(), to_.items.front()));
      isRefused_ = false;
    } catch (const InputError& error) {
      preview_ = error.message();
      isRefused_ = true;
    }
  }

  Canvas& canvas_;
  Document& document_;
  Selection from_;
  Selection to_;
  QPointF start_;
  QPointF end_;
  QString preview_;
  bool isRefused_ = false;
  bool isSingle_ = false;
};

const Extension<ToolSpec> connectTool(
    {"connect", QT_TRANSLATE_NOOP("Weft", "Connect"),
     QT_TRANSLATE_NOOP("Weft", "Drag from one group to another. Hold Shift for a single link."), 10,
     [](Canvas& canvas) -> std::unique_ptr<Tool> { return std::make_unique<ConnectTool>(canvas); },
     "C", Qt::CrossCursor});

}  // namespace
}  // namespace weft

#include <QApplication>
#include <QUuid>

#include "model/core/tr.h"
#include "views/canvas/canvas.h"
#include "views/diagram/annotations.h"
#include "views/document/extensions.h"
#include "views/style/theme.h"

namespace weft {
namespace {

/// Click to select, drag an item to move it, drag on nothing for a rubber band.
class SelectTool : public Tool {
 public:
  explicit SelectTool(Canvas& canvas) : canvas_(canvas), document_(canvas.document()) {}

  void press(QPointF pixel, Qt::KeyboardModifiers modifiers) override {
    start_ = end_ = pixel;
    clicked_ = canvas_.itemAt(pixel);
    isAdding_ = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    kept_ = isAdding_ ? document_.selection().items : std::vector<ItemId>{};
    const bool isMovable =
        !clicked_.items.empty() && document_.design().bundle(clicked_.items.front()) == nullptr;
    gesture_ = isMovable ? Gesture::OnItem : Gesture::OnNothing;
  }

  void drag(QPointF pixel, Qt::KeyboardModifiers modifiers) override {
    end_ = pixel;
    if (gesture_ == Gesture::OnItem || gesture_ == Gesture::OnNothing) {
      if ((end_ - start_).manhattanLength() < QApplication::startDragDistance()) return;
      if (gesture_ == Gesture::OnItem) beginMove();
      gesture_ = gesture_ == Gesture::OnItem ? Gesture::Move : Gesture::Band;
    }
    if (gesture_ == Gesture::Move) move(snapped(modifiers));
    if (gesture_ == Gesture::Band) selectInBand();
  }

  void release(QPointF /*pixel*/, Qt::KeyboardModifiers /*modifiers*/) override {
    if (gesture_ == Gesture::OnItem || gesture_ == Gesture::OnNothing) click();
    finish();
  }

  void cancel() override {
    end_ = start_;
    if (gesture_ == Gesture::Move) move({});
    finish();
  }

  void paint(QPainter& painter) const override {
    painter.setPen(
        QPen(theme().accent, 1, gesture_ == Gesture::Band ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(withAlpha(theme().accent, 0.08));
    if (gesture_ == Gesture::Band) painter.drawRect(QRectF(start_, end_).normalized());
    if (guide_) {
      const double x = canvas_.viewport().toPixels(QPointF(*guide_, 0)).x();
      painter.drawLine(QLineF(x, 0, x, canvas_.height()));
    }
  }

 private:
  enum class Gesture { None, OnItem, OnNothing, Move, Band };

  void finish() {
    gesture_ = Gesture::None;
    guide_.reset();
    canvas_.holdViewport(false);
  }

  void click() {
    if (!isAdding_) return document_.select(clicked_);
    if (!clicked_.items.empty() && std::erase(kept_, clicked_.items.front()) == 0)
      kept_.push_back(clicked_.items.front());
    document_.select({kept_});
  }

  void beginMove() {
    if (!document_.selection().contains(clicked_.items.front())) document_.select({clicked_.items});
    before_ = document_.scenario().layout;
    mergeKey_ = QUuid::createUuid().toString();
    const PlacedGroup* grabbed = canvas_.arrangement().find(clicked_.items.front());
    centre_ = grabbed != nullptr ? std::optional(grabbed->bounds.center().x()) : std::nullopt;
    canvas_.holdViewport(true);
  }

  /// To the centre of another group if one is near, or else to the grid. Alt moves freely.
  QPointF snapped(Qt::KeyboardModifiers modifiers) {
    const Viewport& viewport = canvas_.viewport();
    const QPointF free = viewport.toCanvas(end_) - viewport.toCanvas(start_);
    guide_.reset();
    if (modifiers.testFlag(Qt::AltModifier)) return free;
    QPointF shift = QPointF((free / Canvas::gridStep).toPoint()) * Canvas::gridStep;
    for (const PlacedGroup& other : canvas_.arrangement().groups) {
      const double x = other.bounds.center().x();
      if (!centre_ || other.cells.empty() || document_.selection().contains(other.group.id) ||
          std::abs(*centre_ + free.x() - x) * viewport.scaleX() > 6)
        continue;
      shift.setX(x - *centre_);
      guide_ = x;
    }
    return shift;
  }

  /// A note that is dragged alone takes hold of what it is dropped on.
  void move(QPointF shift) {
    const std::vector<ItemId>& items = document_.selection().items;
    std::optional<Note> dragged;
    if (items.size() == 1 && before_.notes.contains(items.front()) && end_ != start_)
      dragged = noteDragged(before_.notes.at(items.front()), start_, end_, canvas_.scene(),
                            canvas_.marks());
    document_.edit(
        Tr::tr("Move"),
        [&](Scenario& scenario) {
          scenario.layout = before_;
          for (const ItemId& id : items) moveItem(scenario, id, shift);
          if (dragged) scenario.layout.notes[items.front()] = *dragged;
        },
        mergeKey_);
  }

  void selectInBand() {
    const QRectF band = QRectF(start_, end_).normalized();
    Selection selection{kept_};
    const auto include = [&](const ItemId& id, const QRectF& area) {
      if (band.intersects(area) && !selection.contains(id)) selection.items.push_back(id);
    };
    for (const NodeMark& node : canvas_.marks().nodes) include(node.placed->group.id, node.rect);
    for (const NoteMark& note : canvas_.marks().notes) {
      if (note.kind != NoteKind::Zone || band.contains(note.rect)) include(note.id, note.rect);
    }
    document_.select(selection);
  }

  Canvas& canvas_;
  Document& document_;
  Gesture gesture_ = Gesture::None;
  QPointF start_;
  QPointF end_;
  Selection clicked_;
  std::vector<ItemId> kept_;
  bool isAdding_ = false;
  Layout before_;
  QString mergeKey_;
  std::optional<double> centre_;
  std::optional<double> guide_;
};

const Extension<ToolSpec> selectTool(
    {"select", QT_TRANSLATE_NOOP("Weft", "Select"),
     QT_TRANSLATE_NOOP("Weft",
                       "Click to select, drag to move. The wheel zooms; the right button pans."),
     0,
     [](Canvas& canvas) -> std::unique_ptr<Tool> { return std::make_unique<SelectTool>(canvas); },
     "V"});

}  // namespace
}  // namespace weft

#include <QApplication>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QToolTip>
#include <QWheelEvent>

#include "model/core/tr.h"
#include "views/canvas/canvas.h"

namespace weft {
namespace {

std::optional<QPointF> arrowOf(int key) {
  if (key == Qt::Key_Left) return QPointF(-1, 0);
  if (key == Qt::Key_Right) return QPointF(1, 0);
  if (key == Qt::Key_Up) return QPointF(0, -1);
  if (key == Qt::Key_Down) return QPointF(0, 1);
  return {};
}

}  // namespace

bool Canvas::event(QEvent* event) {
  if (event->type() == QEvent::ToolTip) {
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), describePoint(scene(), help->pos()), this,
                       QRect(help->pos() - QPoint(3, 3), QSize(7, 7)));
    return true;
  }
  if (event->type() == QEvent::NativeGesture) {
    const auto* gesture = static_cast<QNativeGestureEvent*>(event);
    if (gesture->gestureType() == Qt::ZoomNativeGesture)
      moveViewport([&](Viewport& view) { view.zoom(1 + gesture->value(), gesture->position()); });
    return true;
  }
  // An undo or another variant in the middle of a drag would take away what is being dragged.
  if (event->type() == QEvent::ShortcutOverride && grab_ != Grab::None) {
    event->accept();
    return true;
  }
  if (event->type() == QEvent::FocusOut) isSpaceDown_ = false;
  return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
  if (grab_ != Grab::None) return;
  noteEditor_->finish(true);
  pressed_ = pointer_ = event->position();
  if (event->button() != Qt::LeftButton || isSpaceDown_) {
    grab_ = Grab::Pan;
  } else if (minimapRect(viewport_).contains(pointer_)) {
    grab_ = Grab::Minimap;
    centreOnMinimap(pointer_);
  } else {
    grab_ = Grab::Tool;
    tool_->press(pointer_, event->modifiers());
  }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
  const QPointF shift = event->position() - pointer_;
  pointer_ = event->position();
  if (grab_ == Grab::Pan) moveViewport([&](Viewport& view) { view.pan(shift); });
  if (grab_ == Grab::Minimap) centreOnMinimap(pointer_);
  if (grab_ == Grab::Tool) tool_->drag(pointer_, event->modifiers());
  update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
  if (event->buttons() != Qt::NoButton) return;
  const Grab ended = std::exchange(grab_, Grab::None);
  if (ended == Grab::Tool) tool_->release(event->position(), event->modifiers());
  update();
  if (ended != Grab::Pan || event->button() != Qt::RightButton ||
      (event->position() - pressed_).manhattanLength() >= QApplication::startDragDistance())
    return;
  const Selection under = itemAt(event->position());
  if (under.items.empty() || document_.selection().items.size() < 2 ||
      !document_.selection().contains(under.items.front()))
    document_.select(under);
  emit menuRequested(event->globalPosition().toPoint());
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return mousePressEvent(event);
  if (!itemAt(event->position()).items.empty()) editSelection();
}

void Canvas::wheelEvent(QWheelEvent* event) {
  // Two fingers on a touchpad pan; a wheel, or either with Ctrl, zooms.
  const bool isTouchpad = event->phase() != Qt::NoScrollPhase;
  const QPointF turn = event->angleDelta();
  moveViewport([&](Viewport& view) {
    if (isTouchpad && !event->modifiers().testFlag(Qt::ControlModifier)) {
      view.pan(event->pixelDelta());
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) || turn.y() == 0) {
      view.pan({turn.x() + turn.y(), 0});
    } else {
      view.zoom(std::pow(1.25, turn.y() / 120), event->position());
    }
  });
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  const Qt::KeyboardModifiers modifiers = event->modifiers();
  if (const auto arrow = arrowOf(event->key())) {
    if (modifiers.testFlag(Qt::AltModifier)) {
      moveViewport([&](Viewport& view) { view.pan(*arrow * -80); });
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
      document_.edit(
          Tr::tr("Move"),
          [&](Scenario& scenario) {
            for (const ItemId& id : document_.selection().items)
              moveItem(scenario, id, *arrow * gridStep);
          },
          "nudge");
    } else {
      stepSelection(*arrow, modifiers.testFlag(Qt::ShiftModifier));
    }
    return;
  }
  switch (event->key()) {
    case Qt::Key_Escape:
      if (std::exchange(grab_, Grab::None) != Grab::Tool) document_.select({});
      tool_->cancel();
      return update();
    case Qt::Key_Space:
      isSpaceDown_ = true;
      return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
      return editSelection();
    case Qt::Key_Menu:
      emit menuRequested(mapToGlobal(rect().center()));
      return;
    default:
      QWidget::keyPressEvent(event);
  }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) isSpaceDown_ = false;
  QWidget::keyReleaseEvent(event);
}

void Canvas::editSelection() {
  const std::vector<ItemId>& items = document_.selection().items;
  if (items.size() == 1 && document_.scenario().layout.notes.contains(items.front()))
    return editNote(items.front());
  emit editRequested();
}

void Canvas::centreOnMinimap(QPointF pixel) {
  const QRectF map = minimapRect(viewport_);
  const QRectF all = arrangement_.bounds;
  const QPointF inside = pixel - map.topLeft();
  moveViewport(
      [&](Viewport& view) { view.centreOn(all.left() + inside.x() / map.width() * all.width()); });
}

void Canvas::stepSelection(QPointF direction, bool isAdding) {
  Selection selection{document_.selection().items};
  const PlacedGroup* from =
      selection.items.empty() ? nullptr : arrangement_.find(selection.items.back());
  const PlacedGroup* next = nullptr;
  std::pair<double, double> least{std::numeric_limits<double>::infinity(), 0};
  for (const PlacedGroup& placed : arrangement_.groups) {
    if (placed.cells.empty()) continue;
    const QPointF way =
        placed.bounds.topLeft() - (from != nullptr ? from->bounds.topLeft() : QPointF());
    if (from != nullptr && QPointF::dotProduct(way, direction) <= 0) continue;
    const std::pair distance{std::abs(way.y()), std::abs(way.x())};
    if (distance < least) {
      least = distance;
      next = &placed;
    }
  }
  if (next == nullptr) return;
  if (!isAdding) selection.items.clear();
  std::erase(selection.items, next->group.id);
  selection.items.push_back(next->group.id);
  document_.select(selection);
  revealSelection();
}

}  // namespace weft

#include "views/pages/racks/floor_view.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/results/purchasing/rack_results.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

constexpr double floorLeft = 26;  // for the names of the rows
constexpr double floorTop = 6;
constexpr double legendHeight = 24;

}  // namespace

FloorView::FloorView() {
  setObjectName("floor");
  setAccessibleName(Tr::tr("Floor plan"));
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(160, 100);
}

void FloorView::showRoom(std::shared_ptr<const Inventory> inventory, int room, int chosenRack,
                         std::set<int> marked) {
  inventory_ = std::move(inventory);
  chosen_ = chosenRack;
  marked_ = std::move(marked);
  rackByPlace_.clear();
  rows_ = columns_ = 0;
  for (int i = 0; inventory_ && i < countOf(inventory_->facility.racks); ++i) {
    const Rack& rack = inventory_->facility.racks[i];
    if (rack.room != room) continue;
    rackByPlace_[{rack.row, rack.column}] = i;
    rows_ = std::max(rows_, rack.row + 1);
    columns_ = std::max(columns_, rack.column + 1);
  }
  // An empty row and column take devices that are moved into racks of their own.
  ++rows_;
  ++columns_;
  update();
}

void FloorView::setTarget(std::optional<Place> place) {
  target_ = place;
  update();
}

QSizeF FloorView::pitch() const {
  const double across = std::min(64.0, (width() - floorLeft - 4) / columns_);
  return {across, std::min(across * 2.4, (height() - floorTop - legendHeight) / rows_)};
}

QRectF FloorView::rectOf(Place place) const {
  const QSizeF step = pitch();
  return {floorLeft + place.column * step.width(), floorTop + place.row * step.height(),
          step.width() - std::min(3.0, step.width() * 0.15), step.height() * 0.76};
}

std::optional<FloorView::Place> FloorView::placeAt(QPoint pixel) const {
  const double row = (pixel.y() - floorTop) / pitch().height();
  const double column = (pixel.x() - floorLeft) / pitch().width();
  if (!(row >= 0 && row < rows_ && column >= 0 && column < columns_)) return std::nullopt;
  return Place{static_cast<int>(row), static_cast<int>(column)};
}

int FloorView::rackAt(std::optional<Place> place) const {
  const auto found = place ? rackByPlace_.find({place->row, place->column}) : rackByPlace_.end();
  return found == rackByPlace_.end() ? -1 : found->second;
}

void FloorView::paintRack(QPainter& painter, int index) const {
  const Facility& facility = inventory_->facility;
  const Rack& rack = facility.racks[index];
  const QRectF box = rectOf({rack.row, rack.column});
  const bool holdsServers = inventory_->fabric.devices[rack.devices.front()].role == Role::Server;
  const bool isOverloaded = facility.isOverloaded(rack);
  const QColor colour = isOverloaded ? theme().bad
                        : holdsServers
                            ? theme().server
                            : theme().of(inventory_->fabric.devices[rack.devices.front()].network);
  painter.fillRect(box, withAlpha(colour, 0.18));
  painter.fillRect(
      box.adjusted(0, box.height() * (1 - std::min(1.0, rack.load / facility.loadLimitOf(rack))), 0,
                   0),
      withAlpha(colour, holdsServers && !isOverloaded ? 0.9 : 0.6));
  if (box.width() >= 16 && box.height() >= 14) {
    painter.setPen(theme().text);
    painter.drawText(box.adjusted(-2, 0, 2, -1), Qt::AlignHCenter | Qt::AlignBottom,
                     isOverloaded ? "!" : QString("%1").arg(rack.column + 1, 2, 10, QChar('0')));
  }
  if (index != chosen_ && !marked_.contains(index)) return;
  painter.setPen(
      QPen(index == chosen_ ? theme().text : theme().accent, index == chosen_ ? 2 : 1.5));
  painter.drawRect(box);
}

void FloorView::paintLegend(QPainter& painter) const {
  double x = floorLeft;
  const double y = height() - legendHeight / 2;
  for (const auto& [colour, text] :
       {std::pair(theme().server, Tr::tr("Servers")),
        {withAlpha(theme().of(Network::Compute), 0.6), Tr::tr("Switches, by network")},
        {theme().bad, Tr::tr("Over a limit")},
        {QColor(Qt::transparent), Tr::tr("Filled as far as the power is used")}}) {
    painter.fillRect(QRectF(x, y - 5, 10, 10), colour);
    painter.setPen(theme().muted);
    painter.drawText(QPointF(x + 15, y + 4), text);
    x += 32 + painter.fontMetrics().horizontalAdvance(text);
  }
}

void FloorView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setPen(theme().muted);
  if (rackByPlace_.empty()) {
    painter.drawText(rect(), Qt::AlignCenter,
                     inventory_ && inventory_->facility.rooms > 0
                         ? Tr::tr("This room is kept for a later phase.")
                         : Tr::tr("Draw or size a design, and its racks stand here."));
    return;
  }
  painter.setFont(uiFont(11));
  const int rowsPerName = static_cast<int>(std::ceil(12 / pitch().height()));
  for (int row = 0; row < rows_; ++row) {
    const QRectF first = rectOf({row, 0});
    if (row % rowsPerName == 0)
      painter.drawText(QRectF(0, first.center().y() - 8, floorLeft - 6, 16),
                       Qt::AlignRight | Qt::AlignVCenter, rowName(row));
    for (int column = 0; column < columns_ && pitch().width() >= 3; ++column)
      painter.fillRect(rectOf({row, column}), theme().inset);
  }
  for (const auto& [place, rack] : rackByPlace_) paintRack(painter, rack);
  if (target_) {
    painter.setPen(QPen(theme().accent, 2, Qt::DashLine));
    painter.drawRect(rectOf(*target_));
  }
  paintLegend(painter);
}

bool FloorView::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const int index = rackAt(placeAt(help->pos()));
  const Rack* rack = index < 0 ? nullptr : &inventory_->facility.racks[index];
  QToolTip::showText(
      help->globalPos(),
      rack == nullptr ? QString()
                      : plainToolTip(rack->name + ": " + describeRack(inventory_->facility, *rack)),
      this);
  return true;
}

void FloorView::mousePressEvent(QMouseEvent* event) {
  if (const int rack = rackAt(placeAt(event->pos())); rack >= 0) onChosen(rack);
}

void FloorView::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const Place step{key == Qt::Key_Down ? 1
                   : key == Qt::Key_Up ? -1
                                       : 0,
                   key == Qt::Key_Right  ? 1
                   : key == Qt::Key_Left ? -1
                                         : 0};
  if (chosen_ < 0 || step == Place()) return QWidget::keyPressEvent(event);
  const Rack& from = inventory_->facility.racks[chosen_];
  for (int steps = 1; steps < std::max(rows_, columns_); ++steps) {
    if (const int rack =
            rackAt(Place{from.row + steps * step.row, from.column + steps * step.column});
        rack >= 0)
      return onChosen(rack);
  }
}

}  // namespace weft

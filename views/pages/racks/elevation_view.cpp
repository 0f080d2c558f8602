#include "views/pages/racks/elevation_view.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"

namespace weft {

ElevationView::ElevationView() {
  setObjectName("elevation");
  setAccessibleName(Tr::tr("Rack elevation"));
  setFocusPolicy(Qt::StrongFocus);
  setMinimumHeight(120);
}

void ElevationView::showRack(std::shared_ptr<const Inventory> inventory, int rack,
                             int chosenDevice) {
  isDragging_ &= inventory == inventory_;
  inventory_ = std::move(inventory);
  rack_ = rack;
  chosen_ = chosenDevice;
  update();
}

int ElevationView::units() const {
  const int top = rack().devices.back();
  return std::max(rack().units, inventory_->facility.slotOfDevice[top].lowestUnit +
                                    inventory_->fabric.devices[top].part->rackUnits);
}

QRectF ElevationView::rectOfUnits(int lowest, int count) const {
  constexpr double scaleWidth = 22;
  const double unit = (height() - 8.0) / units();
  return {scaleWidth, height() - 4 - (lowest + count) * unit, width() - scaleWidth - 3,
          count * unit};
}

QRectF ElevationView::rectOf(int device) const {
  return rectOfUnits(inventory_->facility.slotOfDevice[device].lowestUnit,
                     inventory_->fabric.devices[device].part->rackUnits);
}

int ElevationView::deviceAt(QPoint pixel) const {
  if (rack_ < 0) return -1;
  const auto found = std::ranges::find_if(
      rack().devices, [&](int device) { return rectOf(device).contains(pixel); });
  return found == rack().devices.end() ? -1 : *found;
}

void ElevationView::paintEvent(QPaintEvent* /*event*/) {
  if (rack_ < 0) return;
  QPainter painter(this);
  painter.setPen(theme().border);
  painter.setBrush(theme().inset);
  painter.drawRect(rectOfUnits(0, rack().units).adjusted(-1, -1, 1, 1));
  painter.setFont(uiFont(10));
  painter.setPen(theme().muted);
  for (int unit = 1; unit <= units(); unit += unit == 1 ? 4 : 5)
    painter.drawText(QRectF(0, rectOfUnits(unit - 1, 1).center().y() - 7, 17, 14),
                     Qt::AlignRight | Qt::AlignVCenter, QString::number(unit));
  for (const int index : rack().devices) {
    const Device& device = inventory_->fabric.devices[index];
    const QRectF box = rectOf(index).adjusted(1, 0.5, -1, -0.5);
    const bool isServer = device.role == Role::Server;
    painter.fillRect(
        box, isServer ? theme().server
             : tierOf(device.role) > tierOf(Role::Leaf) && device.network == Network::Compute
                 ? theme().spine
                 : theme().of(device.network));
    if (box.height() < 7) continue;
    painter.setFont(uiFont(std::clamp(static_cast<int>(box.height()), 8, 12)));
    painter.setPen(isServer ? theme().text : QColor(Qt::white));
    const QRectF line = box.adjusted(6, -4, -6, 4);
    const QString draw = formatPower(device.part->power.value.value_or(Watts()));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, draw);
    const int room =
        static_cast<int>(line.width()) - painter.fontMetrics().horizontalAdvance(draw) - 6;
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(inventory_->fabric.deviceName(index),
                                                      Qt::ElideMiddle, room));
  }
  if (std::ranges::count(rack().devices, chosen_) == 0) return;
  painter.setPen(QPen(theme().text, 2));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(rectOf(chosen_));
}

bool ElevationView::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const int device = deviceAt(help->pos());
  QToolTip::showText(
      help->globalPos(),
      device < 0 ? QString()
                 : plainToolTip(Tr::tr("%1: %2. Drag it to a place on the floor to move it.")
                                    .arg(inventory_->fabric.deviceName(device),
                                         inventory_->fabric.devices[device].part->name())),
      this);
  return true;
}

void ElevationView::mousePressEvent(QMouseEvent* event) {
  const int device = deviceAt(event->pos());
  if (device >= 0) onChosen(device);
  isDragging_ = device >= 0 && event->button() == Qt::LeftButton;
}

void ElevationView::mouseMoveEvent(QMouseEvent* event) {
  if (!isDragging_) return;
  setCursor(Qt::ClosedHandCursor);
  onDragged(mapToGlobal(event->pos()), false);
}

void ElevationView::mouseReleaseEvent(QMouseEvent* event) {
  unsetCursor();
  if (std::exchange(isDragging_, false)) onDragged(mapToGlobal(event->pos()), true);
}

void ElevationView::keyPressEvent(QKeyEvent* event) {
  const int step = event->key() == Qt::Key_Up ? 1 : event->key() == Qt::Key_Down ? -1 : 0;
  if (rack_ < 0 || step == 0) return QWidget::keyPressEvent(event);
  const std::vector<int>& devices = rack().devices;
  const auto at = std::ranges::find(devices, chosen_) - devices.begin();
  onChosen(devices[at == std::ssize(devices)
                       ? 0
                       : std::clamp<std::ptrdiff_t>(at + step, 0, std::ssize(devices) - 1)]);
}

}  // namespace weft

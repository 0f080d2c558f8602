#include "tests/views/driver/desk.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QPointer>
#include <QTest>

#include "tests/support/scenarios.h"

namespace weft::test {
namespace {

void sendMouse(QWidget& widget, QEvent::Type type, QPoint pixel, Qt::MouseButton button,
               Qt::KeyboardModifiers modifiers) {
  QMouseEvent event(type, pixel, widget.mapToGlobal(pixel),
                    type == QEvent::MouseMove ? Qt::NoButton : button,
                    type == QEvent::MouseButtonRelease ? Qt::NoButton : button, modifiers);
  QApplication::sendEvent(&widget, &event);
}

void dragIn(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers,
            Qt::MouseButton button, const std::function<void()>& midway) {
  widget.setFocus();
  sendMouse(widget, QEvent::MouseButtonPress, from, button, modifiers);
  if (from != to) {
    for (const QPoint point : {(from + to) / 2, to})
      sendMouse(widget, QEvent::MouseMove, point, button, modifiers);
    widget.repaint();
  }
  if (midway) midway();
  sendMouse(widget, QEvent::MouseButtonRelease, to, button, modifiers);
  Desk::settle();
}

}  // namespace

Desk::Desk(const QString& settings) {
  if (!settings.isEmpty()) document.reset(Project::of(sizedAs(settings)));
  window.setWindowState(Qt::WindowNoState);
  window.resize(1600, 1000);
  window.resetLayout();
  window.show();
  if (!QTest::qWaitForWindowActive(&window)) throw std::runtime_error("the window did not open");
  settle();
}

void Desk::settle() {
  constexpr int patienceMilliseconds = 240'000;
  QApplication::processEvents();
  if (!QTest::qWaitFor([] { return !LatestTask::isAnyRunning(); }, patienceMilliseconds))
    throw std::runtime_error("background work never ended");
  QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  QApplication::processEvents();
}

void Desk::press(const QString& keys) {
  if (QApplication::activeModalWidget() == nullptr && QApplication::activeWindow() != &window) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
      throw std::runtime_error("the window lost the focus");
  }
  const QKeyCombination key = QKeySequence(keys)[0];
  QTest::keyClick(window.focusWidget(), key.key(), key.keyboardModifiers());
  settle();
}

void Desk::type(const QString& text) {
  QTest::keyClicks(window.focusWidget(), text);
}

void Desk::enter(const QString& field, const QString& text) {
  auto& editor = find<QLineEdit>(field);
  QTest::mouseClick(&editor, Qt::LeftButton);
  editor.setFocus();
  press("Ctrl+A");
  press("Backspace");
  type(text);
  press("Return");
}

void Desk::choose(const QString& list, const QString& value) {
  auto& box = find<QComboBox>(list);
  const int index = box.findData(value);
  if (index < 0) throw std::runtime_error("the list lacks " + value.toStdString());
  box.showPopup();
  box.view()->setCurrentIndex(box.model()->index(index, 0));
  QTest::keyClick(box.view(), Qt::Key_Return);
  settle();
}

void Desk::clickButton(const QString& name) {
  QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton);
  settle();
}

void Desk::run(const QString& command) {
  auto& action = find<QAction>(command);
  if (!action.isEnabled()) throw std::runtime_error(command.toStdString() + " is greyed out");
  action.trigger();
  settle();
}

void Desk::inNextDialog(const std::function<void(QWidget&)>& work) {
  auto* poll = new QTimer(qApp);
  QObject::connect(poll, &QTimer::timeout,
                   [poll, work, earlier = QPointer(QApplication::activeModalWidget())] {
                     QWidget* dialog = QApplication::activeModalWidget();
                     if (dialog == nullptr || dialog == earlier) return;
                     poll->stop();
                     work(*dialog);
                     poll->deleteLater();
                   });
  poll->start(5);
}

void Desk::takeNextFile() {
  inNextDialog([](QWidget& dialog) {
    if (dialog.inherits("QFileDialog")) {
      takeNextFile();
      return;
    }
    settle();
    dialog.findChild<QPushButton*>("preview-take")->click();
    dialog.close();
  });
}

void Desk::answerNext(int answer) {
  inNextDialog([answer](QWidget& dialog) {
    QTest::mouseClick(dialog.findChild<QPushButton*>("answer" + QString::number(answer)),
                      Qt::LeftButton);
  });
}

void Desk::typeInNextDialog(const QString& text) {
  inNextDialog([text](QWidget& dialog) {
    // Keystrokes would open the file dialog's list of completions, which then takes the Enter.
    if (auto* name = dialog.findChild<QLineEdit*>("fileNameEdit")) {
      name->setText(text);
      return static_cast<QDialog&>(dialog).accept();
    }
    auto* editor = qobject_cast<QLineEdit*>(dialog.focusWidget());
    if (editor == nullptr) editor = dialog.findChild<QLineEdit*>();
    editor->selectAll();
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
  });
}

const Group& Desk::group(const QString& name) const {
  const auto found = std::ranges::find(document.design().groups, name, &Group::name);
  if (found == document.design().groups.end())
    throw std::runtime_error("no group " + name.toStdString());
  return *found;
}

QPoint Desk::at(const QString& groupName, int ordinal) const {
  if (const NodeMark* node = canvas.marks().nodeOf(group(groupName).id, ordinal))
    return node->rect.center().toPoint();
  const QRectF device = canvas.arrangement().find(group(groupName).id)->deviceRect(ordinal);
  return canvas.viewport().toPixels(device.center()).toPoint();
}

QPoint Desk::inLane(Network network, Role role) const {
  for (const Lane& lane : canvas.arrangement().lanes) {
    if (lane.network == network && lane.role == role)
      return laneRect(lane, canvas.viewport()).center().toPoint();
  }
  throw std::runtime_error("no such lane");
}

void Desk::click(QPoint pixel, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
  drag(pixel, pixel, modifiers, button);
}

void Desk::drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button,
                const std::function<void()>& midway) {
  dragIn(canvas, from, to, modifiers, button, midway);
}

void Desk::openParts() {
  run("addPart");
}

void Desk::dragPart(const QString& search, Network network, Role role) {
  openParts();
  type(search);
  auto& list = find<QListWidget>("parts");
  if (list.count() < 2) throw std::runtime_error("no part matches " + search.toStdString());
  dragIn(*list.viewport(), list.visualItemRect(list.item(1)).center(),
         list.viewport()->mapFromGlobal(canvas.mapToGlobal(inLane(network, role))), {},
         Qt::LeftButton, {});
}

void Desk::drawLeafSpine(int servers, int spines) {
  dragPart("DGX H100", Network::Compute, Role::Server);
  enter("count", QString::number(servers));
  dragPart("QM9700", Network::Compute, Role::Leaf);
  enter("count", QString::number(servers));
  dragPart("QM9700", Network::Compute, Role::Spine);
  enter("count", QString::number(spines));
  canvas.setFocus();
  press("C");
  drag(at("server"), at("leaf"));
  drag(at("leaf"), at("spine"));
  press("V");
}

}  // namespace weft::test

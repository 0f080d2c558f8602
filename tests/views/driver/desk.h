#pragma once

#include <QLabel>

#include "views/shell/main_window.h"

namespace weft::test {

/// The real window, worked with mouse and keyboard. What cannot be found throws, and so fails.
class Desk {
 public:
  /// An empty canvas, or a design sized from settings such as "gpus=64 wiring=tor".
  explicit Desk(const QString& settings = {});

  MainWindow window;
  Document& document = window.document();
  Canvas& canvas = window.canvas();

  /// Waits until all background work is done and painted.
  static void settle();

  template <class Widget>
  Widget& find(const QString& name, QObject* within = nullptr) {
    for (QObject* child : (within != nullptr ? within : &window)->findChildren<QObject*>(name)) {
      auto* widget = dynamic_cast<Widget*>(child);
      if (widget == nullptr) continue;
      if constexpr (std::is_base_of_v<QWidget, Widget>) {
        if (!widget->isVisible()) continue;
      }
      return *widget;
    }
    throw std::runtime_error("nothing in sight is called " + name.toStdString());
  }
  QString text(const QString& label) { return find<QLabel>(label).text(); }

  /// As in "Ctrl+Z", to whatever has the focus.
  void press(const QString& keys);
  void type(const QString& text);
  /// Clicks into the field, replaces its text and presses Enter.
  void enter(const QString& field, const QString& text);
  void choose(const QString& list, const QString& value);
  void clickButton(const QString& name);
  /// A menu entry, by its CommandSpec name.
  void run(const QString& command);
  /// Works the modal dialog that the next action opens.
  static void inNextDialog(const std::function<void(QWidget& dialog)>& work);
  /// Takes the file that the next action shows in the preview.
  static void takeNextFile();
  static void answerNext(int answer);
  static void typeInNextDialog(const QString& text);

  [[nodiscard]] const Group& group(const QString& name) const;
  /// Canvas pixels.
  [[nodiscard]] QPoint at(const QString& groupName, int ordinal = 0) const;
  [[nodiscard]] QPoint inLane(Network network, Role role) const;
  void click(QPoint pixel, Qt::KeyboardModifiers modifiers = {},
             Qt::MouseButton button = Qt::LeftButton);
  /// `midway` runs while the button is still down.
  void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
            Qt::MouseButton button = Qt::LeftButton, const std::function<void()>& midway = {});
  /// With the cursor in their search.
  void openParts();
  /// Searches the palette and drags its first match into a lane.
  void dragPart(const QString& search, Network network, Role role);
  /// Groups called server, leaf and spine, all linked, with a leaf for each server.
  void drawLeafSpine(int servers, int spines);
};

}  // namespace weft::test

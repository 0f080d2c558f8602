#pragma once

#include <QMainWindow>
#include <QStackedWidget>

#include "views/canvas/canvas.h"
#include "views/inspector/inspector.h"
#include "views/shell/project_files.h"

namespace weft {

class TopBar;
class Workbench;

/// Arranges the panels around one Document. Pages, commands and tools register themselves.
class MainWindow : public QMainWindow {
 public:
  MainWindow();
  ~MainWindow() override;

  [[nodiscard]] Document& document() { return document_; }
  [[nodiscard]] ProjectFiles& files() { return files_; }
  [[nodiscard]] Canvas& canvas() const { return *canvas_; }
  [[nodiscard]] Inspector& inspector() const { return *inspector_; }
  [[nodiscard]] Workbench& workbench() const { return *workbench_; }
  /// File, Edit and the other menus.
  [[nodiscard]] QMenu& menus() const { return *menus_; }
  /// By the name of its PageSpec, or "topology". Returns the page.
  QWidget* showPage(const QString& name);
  void showWelcome();
  void resetLayout();

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void fitScreen();
  void followPresenting();
  void showCanvasMenu(QPoint position);
  void updateTitle();

  Document document_;
  ProjectFiles files_;
  QStackedWidget* stack_;
  Canvas* canvas_;
  Inspector* inspector_;
  QMenu* menus_ = nullptr;
  TopBar* topBar_ = nullptr;
  Workbench* workbench_ = nullptr;
  QAction* leavePresenting_;
};

/// The window that a CommandSpec is run in.
inline MainWindow& shellOf(QWidget* window) {
  return static_cast<MainWindow&>(*window);
}

}  // namespace weft

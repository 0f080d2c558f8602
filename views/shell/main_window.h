#pragma once

#include <QMainWindow>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

#include "views/canvas/canvas.h"
#include "views/inspector/inspector.h"
#include "views/shell/project_files.h"

namespace weft {

/// Arranges the panels around one Document. Pages, commands and tools register themselves.
class MainWindow : public QMainWindow {
 public:
  MainWindow();
  ~MainWindow() override;

  [[nodiscard]] Document& document() { return document_; }
  [[nodiscard]] ProjectFiles& files() { return files_; }
  [[nodiscard]] Canvas& canvas() const { return *canvas_; }
  [[nodiscard]] Inspector& inspector() const { return *inspector_; }
  /// By the name of its PageSpec, or "topology". Returns the page.
  QWidget* showPage(const QString& name);
  void showWelcome();
  void resetLayout();

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  QWidget* makeWorkbench();
  void addPages();
  void enterPage(int index);
  void showCanvasMenu(QPoint position);
  void updateTitle();

  Document document_;
  ProjectFiles files_;
  QStackedWidget* stack_;
  Canvas* canvas_;
  Inspector* inspector_;
  QTabWidget* pages_;
  std::vector<QSplitter*> splitters_;
};

}  // namespace weft

#pragma once

#include <map>

#include <QStackedWidget>

#include "views/inspector/inspector.h"
#include "views/shell/canvas_card.h"
#include "views/shell/fold_splitter.h"
#include "views/shell/page_list.h"
#include "views/shell/score_strip.h"

namespace weft {

/// All below the top bar: the list of pages, the five metrics, the page and the side panel.
class Workbench : public QWidget {
 public:
  Workbench(Canvas& canvas, Inspector& inspector, const Menus& menus);

  /// By the name of its PageSpec; any other name means the canvas. Returns the page.
  QWidget* showPage(const QString& name);
  [[nodiscard]] CanvasCard& canvasCard() const { return *canvasCard_; }
  [[nodiscard]] FoldSplitter& side() const { return *side_; }
  [[nodiscard]] FoldSplitter& bottom() const { return *bottom_; }

  void resetLayout();
  void restoreLayout();
  void saveLayout();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* makeSidePanel(Inspector& inspector);
  void fitPageList();
  void followPresenting();

  Canvas& canvas_;
  std::vector<PageSpec> specs_;
  PageList* list_;
  ScoreStrip* scores_;
  CanvasCard* canvasCard_;
  QStackedWidget* pages_;
  QSplitter* sideParts_;
  FoldSplitter* bottom_;
  FoldSplitter* side_;
  std::map<QString, bool> isSideFolded_;  ///< by page, as it was last left
};

}  // namespace weft

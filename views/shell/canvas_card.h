#pragma once

#include <QToolButton>

#include "views/canvas/canvas.h"
#include "views/shell/menus.h"
#include "views/widgets/basics.h"

namespace weft {

/// The canvas below its tools. The parts lie over it in a drawer, so that no tool moves it.
class CanvasCard : public Card {
 public:
  CanvasCard(Canvas& canvas, const Menus& menus);

  /// Opens the drawer with the cursor in its search.
  void offerParts();
  void showTools(bool areShown);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void fillToolBar(const Menus& menus);
  void fitToolBar();
  void showParts(bool areShown);
  void followDesign();
  void nameOverlay();

  Canvas& canvas_;
  QFrame* toolBar_;
  QToolButton* addPart_;
  QToolButton* overlay_;
  std::vector<QToolButton*> tools_;
  QWidget* parts_;
  bool wasEmpty_ = true;
};

}  // namespace weft

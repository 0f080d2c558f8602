#pragma once

#include <QFrame>
#include <QLabel>

#include "views/document/document.h"

namespace weft {

/// The selected link: its load, and whose traffic it carries, whose paths it puts on the canvas.
/// Hidden while no link is selected.
class LinkCard : public QFrame {
 public:
  explicit LinkCard(Document& document);
  void refresh();

 private:
  void showPaths(std::vector<int> links);

  Document& document_;
  QLabel* title_;
  QLabel* text_;
  Selection traced_;
  std::shared_ptr<const Simulation> tracedIn_;
  bool showsPaths_ = false;
  LatestTask task_;
};

}  // namespace weft

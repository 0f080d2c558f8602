#pragma once

#include "views/document/document.h"
#include "views/results/compare/scoreboard.h"
#include "views/widgets/basics.h"

namespace weft {

/// The headline figures of the shown variant, with their differences from the baseline.
class ScoreStrip : public QWidget {
 public:
  explicit ScoreStrip(Document& document);

 private:
  struct Tile {
    QFrame* frame;
    ElidedLabel* title;
    ElidedLabel* figure;
    ElidedLabel* note;
  };
  void refresh();
  Tile addTile();

  Document& document_;
  std::vector<Tile> tiles_;
};

}  // namespace weft

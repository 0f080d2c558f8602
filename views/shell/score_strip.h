#pragma once

#include <vector>

#include "views/document/document.h"
#include "views/results/metric.h"
#include "views/widgets/basics.h"

namespace weft {

/// The headline metrics of the shown variant, with their differences from the baseline.
class ScoreStrip : public QWidget {
 public:
  explicit ScoreStrip(Document& document);

 private:
  struct Tile {
    QFrame* frame;
    ElidedLabel* title;
    ElidedLabel* value;
    ElidedLabel* note;
  };
  void refresh();
  Tile addTile();
  void showTile(int place, const QString& name, const Metric& metric, Tone tone, bool isStale);

  Document& document_;
  std::vector<Tile> tiles_;
};

}  // namespace weft

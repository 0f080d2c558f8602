#pragma once

#include "simengine/analysis/compare/comparison.h"
#include "views/pages/compare/variant_table.h"
#include "views/widgets/basics.h"

namespace weft {

/// Which variant to choose, its six rows, and what would change the answer.
class DecisionView : public QWidget {
 public:
  DecisionView();

  /// The rows without an answer, while the acceptance tests run.
  void presentUntested(const Comparison& comparison);
  /// The acceptance tests have been added to it.
  void present(const Comparison& comparison);

 private:
  QLabel* answer_ = makeParagraph({}, "answer");
  VariantTable* table_;
  Card* turnsCard_;
  QLabel* turns_ = makeParagraph({}, "");
  QLabel* basis_ = makeParagraph({}, "small");
};

}  // namespace weft

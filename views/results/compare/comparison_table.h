#pragma once

#include "simengine/analysis/compare/comparison.h"

/// A comparison in the words that the window, the command line and the report all use.
namespace weft {

struct ComparisonCell {
  QString text;
  QString difference;  ///< from the baseline; may be empty
  int verdict = 0;     ///< 1 better than the baseline, -1 worse, 0 neither

  [[nodiscard]] QString withDifference() const {
    return difference.isEmpty() ? text : text + "  (" + difference + ')';
  }
};

struct ComparisonRow {
  QString title;
  std::vector<ComparisonCell> cells;  ///< by variant
};

struct ComparisonSection {
  QString title;
  std::vector<ComparisonRow> rows;
};

/// Figures, settings that differ, what each change does, and parts that differ; none is empty.
std::vector<ComparisonSection> comparisonTable(const Comparison& comparison);
/// As in "B 2:1 saves $986 k and takes 2.1 days longer." Empty for the baseline.
QString comparisonSentence(const Comparison& comparison, int variant);

}  // namespace weft

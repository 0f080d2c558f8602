#pragma once

#include <vector>

#include "simengine/analysis/serving/layout_choice.h"
#include "simengine/analysis/serving/thin_fabric.h"
#include "simengine/analysis/serving/variant_curves.h"
#include "views/results/section.h"

/// What to deploy, and on which fabric.
namespace weft {

/// An answer, the options that led to it, and the settings that carry it out.
struct ServingAdvice {
  QString verdict;
  Table options;
  QString note;
  std::vector<Assignment> change;  ///< empty if the design is right as it is
  Metrics fields;

  [[nodiscard]] Section section() const;
};

ServingAdvice adviceOf(const LayoutChoice& choice);
ServingAdvice adviceOf(const FabricChoice& choice);

/// Tokens a second for each GPU, and the cost of a million, over tokens a second for each user.
std::vector<Chart> tradeOffCharts(const std::vector<ServingCurve>& curves);
Table tradeOffTable(const std::vector<ServingCurve>& curves);

}  // namespace weft

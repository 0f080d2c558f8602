#pragma once

#include <vector>

#include "views/results/chart.h"

namespace weft::charts {

/// Places values along an axis, from 0 to 1, and chooses its ticks.
class AxisScale {
 public:
  /// Values that the axis cannot show are passed over.
  AxisScale(const Axis& axis, const std::vector<double>& values, int wantedTicks);

  [[nodiscard]] bool canShow(double value) const;
  [[nodiscard]] double placeOf(double value) const;
  [[nodiscard]] const std::vector<double>& ticks() const { return ticks_; }

 private:
  bool isLogarithmic_;
  double low_ = 1;
  double high_ = 1;
  std::vector<double> ticks_;
};

}  // namespace weft::charts

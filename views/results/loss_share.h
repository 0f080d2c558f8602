#pragma once

#include <QString>

namespace weft {

/// A smaller share of a job's time is below what the model can tell.
constexpr double leastLossShown = 0.001;

/// A predicted share, to two digits and to a tenth of a percent at the finest.
QString lossShareText(double share);

}  // namespace weft

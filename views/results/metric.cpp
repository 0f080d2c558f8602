#include "views/results/metric.h"

#include <cmath>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/results/loss_share.h"

namespace weft {

QString Metric::text() const {
  if (!range) return value.text();
  const auto end = [&](double number) {
    return Value::in(value.unit(), number, value.currency()).text();
  };
  return Tr::tr("%1 (%2 to %3)").arg(value.text(), end(range->low), end(range->high));
}

Metrics forPeople(Metrics metrics) {
  std::erase_if(metrics, [](const Metric& metric) { return metric.title.isEmpty(); });
  return metrics;
}

QString signedText(double difference, const QString& magnitude) {
  return (difference < 0 ? "−" : "+") + magnitude;
}

QString signedShare(double change) {
  constexpr double leastVisibleChange = 5e-5;
  const double size = std::abs(change);
  if (size < leastVisibleChange) return formatPercent(0);
  return signedText(change, size < leastLossShown ? formatPercent(size) : lossShareText(size));
}

}  // namespace weft

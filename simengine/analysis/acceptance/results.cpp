#include "simengine/analysis/acceptance/results.h"

#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// From 0 to 1, for a figure that fails.
double nearnessToLimit(const TestCheck& figure, const Settings& settings) {
  const double limit = *figure.limit(settings);
  return figure.bound == Bound::AtLeast ? figure.value / limit : limit / figure.value;
}

}  // namespace

QString testTitle(AcceptanceTest test) {
  return QStringList{Tr::tr("Topology"), Tr::tr("Bandwidth"),   Tr::tr("Congestion and fairness"),
                     Tr::tr("Latency"),  Tr::tr("Collectives"), Tr::tr("Failure and recovery")}
      .at(static_cast<int>(test));
}

QString formatInUnit(FigureUnit unit, double value) {
  switch (unit) {
    case FigureUnit::Count:
      return formatCount(std::llround(value));
    case FigureUnit::Number:
      return formatNumber(value);
    case FigureUnit::Share:
      return formatPercent(value);
    case FigureUnit::Ratio:
      return formatRatio(value);
    case FigureUnit::Time:
      return formatDuration(Seconds(value));
    case FigureUnit::PairRate:
      return formatBitRate(toBitRate(ByteRate(value)));
    case FigureUnit::BusRate:
      return Tr::tr("%1 GB/s").arg(formatNumber(inGigabytesPerSecond(ByteRate(value))));
  }
  return {};
}

std::optional<double> TestCheck::limit(const Settings& settings) const {
  const QString text = threshold != nullptr ? settings.text(*threshold) : QString();
  return text.isEmpty() ? usualLimit : text.toDouble() * threshold->unitInSi;
}

bool TestCheck::passes(const Settings& settings) const {
  constexpr double rounding = 1e-9;
  const std::optional<double> allowed = limit(settings);
  if (!allowed) return true;
  return bound == Bound::AtLeast ? value >= *allowed * (1 - rounding)
                                 : value <= *allowed * (1 + rounding) + 1e-12;
}

QString TestCheck::limitText(const Settings& settings) const {
  const std::optional<double> allowed = limit(settings);
  if (!allowed) return {};
  const QString sign = bound == Bound::AtLeast ? "≥ " : "≤ ";
  return (*allowed == 0 && bound == Bound::AtMost ? QString() : sign) +
         formatInUnit(unit, *allowed);
}

double Procedure::limit(const Settings& settings) const {
  if (bound == Bound::None) return expected;
  return expected *
         (1 + (bound == Bound::AtLeast ? -1 : 1) * settings.get(setting::acceptTolerance));
}

const TestCheck* TestResult::worstFailed(const Settings& settings) const {
  const TestCheck* worst = nullptr;
  for (const TestCheck& figure : figures) {
    if (figure.passes(settings)) continue;
    if (worst == nullptr || nearnessToLimit(figure, settings) < nearnessToLimit(*worst, settings))
      worst = &figure;
  }
  return worst;
}

double TestResult::score(const Settings& settings) const {
  const TestCheck* worst = worstFailed(settings);
  return worst != nullptr ? nearnessToLimit(*worst, settings) : 1;
}

QString TestResult::verdict(const Settings& settings) const {
  const TestCheck* worst = worstFailed(settings);
  if (worst == nullptr) {
    return figures.empty() ? Tr::tr("The design has nothing that this test could measure.")
                           : Tr::tr("Every figure is within its limit.");
  }
  return Tr::tr("%1: %2, against a limit of %3. %4")
      .arg(worst->title, formatInUnit(worst->unit, worst->value),
           formatInUnit(worst->unit, *worst->limit(settings)), worst->cause)
      .trimmed();
}

}  // namespace weft

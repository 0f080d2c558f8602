#include "views/charts/axis_scale.h"

#include <algorithm>
#include <cmath>

// QCustomPlot's header uses Qt's old loop macro, which this project switches off.
#define foreach(variable, container) \
  for (variable : container)  // NOLINT(bugprone-macro-parentheses)
#include <qcustomplot.h>
#undef foreach

namespace weft::charts {
namespace {

/// In which the axis is labelled, as formatDuration() and formatEnergy() choose it.
double labelUnit(Unit unit, double most) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  constexpr double year = 365.25 * day;
  if (unit == Unit::Energy) return hour;  // a watt-hour
  for (const double length : {year, day, hour, minute}) {
    if (unit == Unit::Time && most >= 2 * length) return length;
  }
  return 1;
}

/// QCustomPlot's tickers need no widget, so they serve any thread and the command line too.
std::vector<double> ticksFrom(QCPAxisTicker& ticker, QCPRange range, int wanted, double unit) {
  QVector<double> found;
  ticker.setTickCount(wanted);
  ticker.generate(range / unit, QLocale::c(), 'g', 6, found, nullptr, nullptr);
  std::vector<double> ticks;
  for (const double tick : found) ticks.push_back(tick * unit);
  return ticks;
}

std::vector<double> evenTicks(Unit unit, QCPRange range, int wanted) {
  QCPAxisTicker ticker;
  std::vector<double> ticks = ticksFrom(ticker, range, wanted, labelUnit(unit, range.upper));
  if (unit == Unit::Count)
    std::erase_if(ticks, [](double tick) { return std::abs(tick - std::round(tick)) > 1e-6; });
  return ticks;
}

}  // namespace

AxisScale::AxisScale(const Axis& axis, const std::vector<double>& values, int wantedTicks)
    : isLogarithmic_(axis.logBase > 0) {
  std::optional<QCPRange> held;
  for (const double value : values) {
    if (!canShow(value)) continue;
    if (!held) held = {value, value};
    held->expand(value);
  }
  QCPRange range = held.value_or(QCPRange(1, 1));
  if (isLogarithmic_) {
    constexpr double margin = 1.3;
    range = {range.lower / margin, range.upper * margin};
    QCPAxisTickerLog ticker;
    ticker.setLogBase(axis.logBase);
    const double middle = std::sqrt(range.lower * range.upper);
    ticks_ = ticksFrom(ticker, range, wantedTicks, labelUnit(axis.unit, middle));
    // A range between two powers still needs a scale.
    if (ticks_.size() < 2) ticks_ = evenTicks(axis.unit, range, wantedTicks);
  } else {
    if (axis.startsAtZero) range.expand(0.0);
    // Never so tight that a trifle looks large and all ticks read the same.
    const double margin = std::max({range.size() * 0.08, std::abs(range.upper) * 0.02, 1e-12});
    range = {range.lower == 0 ? 0 : range.lower - margin, range.upper + margin};
    ticks_ = evenTicks(axis.unit, range, wantedTicks);
  }
  low_ = range.lower;
  high_ = range.upper;
}

bool AxisScale::canShow(double value) const {
  return std::isfinite(value) && (!isLogarithmic_ || value > 0);
}

double AxisScale::placeOf(double value) const {
  return isLogarithmic_ ? std::log(value / low_) / std::log(high_ / low_)
                        : (value - low_) / (high_ - low_);
}

}  // namespace weft::charts

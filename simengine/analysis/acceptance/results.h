#pragma once

#include <array>
#include <optional>
#include <vector>

#include <QPointF>
#include <QStringList>

#include "model/core/settings/settings.h"
#include "simengine/analysis/failures/ranking.h"

namespace weft {

/// What the tests measured. Thresholds are applied only when a verdict is asked for, so editing one
/// runs nothing again.

enum class AcceptanceTest { Topology, Bandwidth, Congestion, Latency, Collectives, Recovery };
constexpr auto enumNames(AcceptanceTest /*unused*/) {
  return std::array{"topology", "bandwidth", "congestion", "latency", "collectives", "failure"};
}
QString testTitle(AcceptanceTest test);

/// Values are in SI units, and both rates in bytes a second: perftest shows a `PairRate` in Gb/s,
/// and nccl-tests a `BusRate` in GB/s.
enum class FigureUnit { Count, Number, Share, Ratio, Time, PairRate, BusRate };
QString formatInUnit(FigureUnit unit, double value);

enum class Bound { None, AtLeast, AtMost };

/// What to show on the canvas, as indices into the Fabric that was tested.
struct Culprit {
  std::optional<int> device;
  std::vector<int> links;

  [[nodiscard]] bool isEmpty() const { return !device && links.empty(); }
};

struct TestCheck {
  QString code;  ///< scripts rely on it
  QString title;
  FigureUnit unit = FigureUnit::Count;
  double value = 0;
  Bound bound = Bound::None;
  const SettingSpec* threshold = nullptr;
  std::optional<double> usualLimit;  ///< where the threshold has no value
  QString detail;
  QString cause;  ///< what holds the figure back, whether or not it passes
  Culprit culprit;

  [[nodiscard]] std::optional<double> limit(const Settings& settings) const;
  [[nodiscard]] bool passes(const Settings& settings) const;
  /// As in "≥ 85%"; empty without a limit.
  [[nodiscard]] QString limitText(const Settings& settings) const;
};

/// One measurement on the delivered cluster.
struct Procedure {
  QString title;
  QString command;
  FigureUnit unit = FigureUnit::Count;
  double expected = 0;
  Bound bound = Bound::None;  ///< None: it must be just as expected

  /// The expected value, made worse by the tolerance.
  [[nodiscard]] double limit(const Settings& settings) const;
};

/// Has either bars or curves.
struct TestPlot {
  struct Bar {
    QString title;
    double value = 0;
  };
  struct Curve {
    QString title;
    QList<QPointF> points;
  };

  QString title;
  FigureUnit unit = FigureUnit::Share;
  std::vector<Bar> bars;
  std::vector<Curve> curves;
  QString acrossTitle;
  FigureUnit across = FigureUnit::Share;  ///< counts are on a logarithmic axis
};

struct TestResult {
  AcceptanceTest test = AcceptanceTest::Topology;
  std::vector<TestCheck> figures;
  QStringList notes;
  TestPlot plot;
  std::vector<Procedure> procedures;

  /// The one that is farthest from its limit, or null if the test passes.
  [[nodiscard]] const TestCheck* worstFailed(const Settings& settings) const;
  [[nodiscard]] bool passes(const Settings& settings) const {
    return worstFailed(settings) == nullptr;
  }
  /// 1 if it passes, and otherwise how near its worst figure comes to the limit.
  [[nodiscard]] double score(const Settings& settings) const;
  /// A sentence or two.
  [[nodiscard]] QString verdict(const Settings& settings) const;
};

struct Acceptance {
  std::vector<TestResult> tests;  ///< all six, in order
  FailureRanking ranking;

  [[nodiscard]] const TestResult& of(AcceptanceTest test) const {
    return tests.at(static_cast<std::size_t>(test));
  }
};

}  // namespace weft

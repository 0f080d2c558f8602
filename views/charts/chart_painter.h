#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "views/results/section.h"

/// The one painter of charts. It makes a Drawing, which the window and every document then show.
namespace weft {

/// A part of a chart that can be pointed at.
struct Spot {
  QRectF area;
  int id = -1;
  std::function<QString()> describe;
};

struct DrawnChart {
  Drawing drawing;
  std::vector<Spot> spots;
  std::function<QString()> elsewhere;  ///< describes what lies between the spots; may be empty

  /// The one whose middle is nearest among those under the point, or null.
  [[nodiscard]] const Spot* spotAt(QPointF point) const;
};

struct ChartFrame {
  double width = 0;
  std::optional<double> height;  ///< empty on paper, where a chart takes what it needs
  const Palette* palette = &lightPalette;
  double textSize = 10;
};

/// It needs a QGuiApplication, for its fonts, and may be called on any thread. The spots refer to
/// the chart, which must outlive their use.
DrawnChart drawChart(const Chart& chart, const ChartFrame& frame);

/// For paper.
Picture pictureOf(const Chart& chart, double width);

/// These add a key below what a drawing holds, and make it taller.
struct LegendEntry {
  QString title;
  Colour colour = 0;
  bool isDashed = false;  ///< it stands for a dashed line
};
void addLegend(Drawing& drawing, const std::vector<LegendEntry>& entries,
               const ChartFrame& frame = {});
inline constexpr double harmScaleHeight = 18;
void addHarmScale(Drawing& drawing, const QString& title, const ChartFrame& frame);

}  // namespace weft

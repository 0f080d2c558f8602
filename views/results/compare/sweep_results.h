#pragma once

#include <set>
#include <vector>

#include <QJsonObject>

#include "simengine/analysis/sweep/search.h"
#include "views/results/chart.h"
#include "views/results/headline.h"
#include "views/results/table.h"

namespace weft {

/// Names the best design, or the limit that no design keeps. Empty for a sweep of everything.
QString sweepVerdict(const SweepPlan& plan, const Goal& goal, const SweepResult& result);

/// A sweep, finished or not, as tables, a chart and JSON. Rows and points have their design as
/// their id. It refers to what it is made from.
class SweepDescription {
 public:
  SweepDescription(const SweepPlan& plan, const Goal& goal, const SweepResult& result);

  /// In the order of the plan. A search lists only the designs that can be built.
  [[nodiscard]] Table table() const;
  /// The front first, then others up to `mostRows`. A row's tooltip has every headline.
  [[nodiscard]] Table leadingTable(int mostRows) const;
  [[nodiscard]] Chart chart() const;
  /// `designs`, and for a search `best` and `verdict`.
  [[nodiscard]] QJsonObject json() const;

 private:
  [[nodiscard]] Table tableOfDesigns(const std::vector<int>& designs) const;
  [[nodiscard]] Cell remarkOn(int design) const;
  [[nodiscard]] QString pointLabel(int design) const;

  const SweepPlan& plan_;
  Goal goal_;
  const SweepResult& result_;
  std::vector<int> front_;
  std::set<int> onFront_;
  std::vector<int> listed_;
  std::vector<const Headline*> columns_;
};

}  // namespace weft

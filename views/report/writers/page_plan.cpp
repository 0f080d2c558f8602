#include "views/report/writers/page_plan.h"

#include <algorithm>

#include "model/core/integers.h"

namespace weft::report {
namespace {

double heightKeptTogether(const std::vector<Strip>& strips, int first) {
  double height = 0;
  for (int i = first; i < countOf(strips) && (i == first || strips[i - 1].keepsWithNext); ++i)
    height += strips[i].spaceAbove + strips[i].drawing.size.height();
  return height;
}

/// Pours strips on to pages.
class PageFlow {
 public:
  PageFlow(double height, double taken) : height_(height) { plan_.filled = {taken}; }

  void addChapter(const std::vector<Strip>& strips) {
    // A title with a few lines under it, at the foot of a page, looks lost.
    constexpr double leastOpening = 200;
    double whole = 0;
    for (const Strip& strip : strips) whole += strip.spaceAbove + strip.drawing.size.height();
    makeRoom(std::max(std::min(leastOpening, whole), heightKeptTogether(strips, 0)));
    plan_.pageOfChapter.push_back(countOf(plan_.filled) - 1);
    for (int i = 0; i < countOf(strips); ++i) {
      const bool mayBreak = i > 0 && !strips[i - 1].keepsWithNext;
      if (makeRoom(mayBreak ? heightKeptTogether(strips, i) : strips[i].drawing.size.height()) &&
          strips[i].repeatedHeader)
        put(*strips[i].repeatedHeader, 0);
      put(strips[i].drawing, strips[i].spaceAbove);
    }
  }

  [[nodiscard]] const PagePlan& plan() const { return plan_; }

 private:
  /// Returns whether it turned the page.
  bool makeRoom(double needed) {
    if (isAtTop_ || plan_.filled.back() + needed <= height_) return false;
    plan_.filled.push_back(0);
    isAtTop_ = true;
    return true;
  }

  void put(const Drawing& drawing, double spaceAbove) {
    double& filled = plan_.filled.back();
    if (!std::exchange(isAtTop_, false)) filled += spaceAbove;
    plan_.places.push_back({&drawing, countOf(plan_.filled) - 1, filled});
    filled += drawing.size.height();
  }

  double height_;
  PagePlan plan_;
  bool isAtTop_ = true;
};

}  // namespace

PagePlan planPages(const std::vector<std::vector<Strip>>& chapters, double height, double taken) {
  constexpr double leastFill = 0.3;
  constexpr int step = 15;
  constexpr int mostCut = 150;
  PagePlan best;
  for (int cut = 0; cut <= mostCut; cut += step) {
    PageFlow flow(height - cut, taken);
    for (const std::vector<Strip>& chapter : chapters) flow.addChapter(chapter);
    const PagePlan& plan = flow.plan();
    if (cut == 0 || (plan.filled.size() <= best.filled.size() &&
                     std::ranges::min(plan.filled) > std::ranges::min(best.filled)))
      best = plan;
    if (std::ranges::min(best.filled) >= leastFill * height) break;
  }
  return best;
}

}  // namespace weft::report

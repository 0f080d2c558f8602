#pragma once

#include "views/report/writers/typesetting.h"

namespace weft::report {

/// Where each strip of some chapters goes. It points into them.
struct PagePlan {
  struct Place {
    const Drawing* drawing = nullptr;
    int page = 0;  ///< from 0
    double top = 0;
  };

  std::vector<Place> places;
  std::vector<int> pageOfChapter;
  std::vector<double> filled;  ///< the height that each page uses
};

/// `taken` is the height that the first page has already given to a title. The pages are cut a
/// little short where that saves one of them from being nearly empty.
PagePlan planPages(const std::vector<std::vector<Strip>>& chapters, double height, double taken);

}  // namespace weft::report

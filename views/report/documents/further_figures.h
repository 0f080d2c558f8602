#pragma once

#include <functional>

#include "views/report/source.h"
#include "views/results/section.h"

namespace weft::report {

/// A figure that can be exported by its key, whether or not the report prints it.
struct FurtherFigure {
  QString key;
  std::function<Picture(const Source&)> draw;
};

/// Those that this design has. None is drawn yet.
std::vector<FurtherFigure> furtherFigures(const Source& source);

}  // namespace weft::report

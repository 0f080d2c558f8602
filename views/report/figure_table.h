#pragma once

#include "views/report/content.h"
#include "views/results/training/training_results.h"

namespace weft::report {

inline Table figureTable(const QString& title, const std::vector<JobFigure>& figures) {
  Table table{"lll", {title, {}, {}}};
  for (const JobFigure& figure : figures) table.add({figure.title, figure.value, figure.note});
  return table;
}

}  // namespace weft::report

#pragma once

#include <QGridLayout>
#include <QWidget>

#include "views/results/training/training_results.h"

namespace weft {

/// Rows of a title, a figure and a note. A figure's label has its title as its object name.
class FigureList : public QWidget {
 public:
  explicit FigureList(const QString& name);
  void setFigures(const std::vector<JobFigure>& figures);

 private:
  QGridLayout* grid_;
};

}  // namespace weft

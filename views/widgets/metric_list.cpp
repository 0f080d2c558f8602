#include "views/widgets/metric_list.h"

#include "model/core/integers.h"
#include "views/widgets/basics.h"

namespace weft {

FigureList::FigureList(const QString& name) : grid_(new QGridLayout(this)) {
  setObjectName(name);
  grid_->setContentsMargins(0, 0, 0, 0);
  grid_->setHorizontalSpacing(12);
  grid_->setVerticalSpacing(4);
  grid_->setColumnMinimumWidth(0, 126);
  grid_->setColumnMinimumWidth(1, 90);
  grid_->setColumnStretch(2, 1);
}

void FigureList::setFigures(const std::vector<JobFigure>& figures) {
  clearLayout(grid_);
  for (int row = 0; row < countOf(figures); ++row) {
    auto* value = makeLabel(figures[row].value.left(40), "title");
    value->setObjectName(figures[row].title);
    grid_->addWidget(makeLabel(figures[row].title.left(40), "muted"), row, 0, Qt::AlignTop);
    grid_->addWidget(value, row, 1, Qt::AlignTop);
    grid_->addWidget(makeParagraph(figures[row].note, "small"), row, 2);
  }
}

}  // namespace weft

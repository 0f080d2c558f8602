#include "views/widgets/metric_list.h"

#include <QGridLayout>
#include <QLabel>

#include "views/widgets/basics.h"

namespace weft {

MetricList::MetricList(const QString& name) : grid_(new QGridLayout(this)) {
  setObjectName(name);
  grid_->setContentsMargins(0, 0, 0, 0);
  grid_->setHorizontalSpacing(12);
  grid_->setVerticalSpacing(4);
  grid_->setColumnMinimumWidth(0, 126);
  grid_->setColumnMinimumWidth(1, 90);
  grid_->setColumnStretch(2, 1);
}

void MetricList::setMetrics(const Metrics& metrics) {
  constexpr int mostLetters = 40;  // a user's name for a model must not widen the page
  clearLayout(grid_);
  int row = 0;
  for (const Metric& metric : forPeople(metrics)) {
    auto* value = makeLabel(metric.text().left(mostLetters), "title");
    value->setObjectName(metric.key);
    grid_->addWidget(makeLabel(metric.title.left(mostLetters), "muted"), row, 0, Qt::AlignTop);
    grid_->addWidget(value, row, 1, Qt::AlignTop);
    grid_->addWidget(makeParagraph(metric.note, "small"), row++, 2);
  }
}

}  // namespace weft

#include "views/pages/serving/measured_runs.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/pages/serving/serving_files.h"
#include "views/results/serving/overlay_results.h"
#include "views/widgets/basics.h"

namespace weft {

MeasuredRuns::MeasuredRuns(Document& document)
    : document_(document),
      forget_(makeButton(Tr::tr("Remove all"),
                         [this] {
                           document_.tryEdit(
                               Tr::tr("Remove the measured runs"),
                               [](Scenario& scenario) { scenario.measuredRuns.clear(); });
                         })),
      remarks_(makeParagraph({})),
      table_(new TableView(Tr::tr("Measured runs"), false)) {
  forget_->setObjectName("forgetMeasured");
  table_->setObjectName("measuredServing");
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(makeButton(Tr::tr("Overlay a measured run…"),
                                [this] { askForMeasuredRun(document_, this); }));
  buttons->addWidget(forget_);
  buttons->addStretch();
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addLayout(buttons);
  column->addWidget(remarks_);
  column->addWidget(table_);
  setOverlay({});
}

void MeasuredRuns::setOverlay(const Overlay& overlay) {
  const Table table = overlayTable(overlay);
  const bool hasRuns = !overlay.points.empty();
  forget_->setVisible(hasRuns);
  table_->setVisible(hasRuns);
  table_->setFixedHeight(40 + 24 * std::min(12, countOf(table.rows)));
  table_->setTable(table);
  remarks_->setText(hasRuns ? overlayRemarks(overlay).join('\n')
                            : Tr::tr("Drop vLLM's benchmark JSON, or a CSV of vLLM or DCGM "
                                     "metrics, to see it on the curves."));
  remarks_->setVisible(!remarks_->text().isEmpty());
}

}  // namespace weft

#include "views/pages/serving/measured_runs.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/pages/serving/serving_files.h"
#include "views/widgets/basics.h"

namespace weft {

MeasuredRuns::MeasuredRuns(Document& document)
    : document_(document),
      forget_(makeButton(Tr::tr("Remove all"),
                         [this] {
                           document_.tryEdit(
                               Tr::tr("Remove the measured runs"),
                               [](Scenario& scenario) { clearMeasurements(scenario.attachments); });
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
  const QList<QStringList> lines = overlayTable(overlay);
  std::vector<TableRow> rows;
  for (const QStringList& line : lines.sliced(1)) {
    TableRow& row = rows.emplace_back();
    for (const QString& text : line)
      row.cells.emplace_back(text, row.cells.size() < 2 ? std::nullopt : std::optional(0.0));
  }
  const bool hasRuns = !rows.empty();
  forget_->setVisible(hasRuns);
  table_->setVisible(hasRuns);
  table_->setFixedHeight(40 + 24 * std::min(12, countOf(rows)));
  table_->setContent(lines.front(), std::move(rows));
  remarks_->setText(hasRuns ? overlay.remarks.join('\n')
                            : Tr::tr("Drop vLLM's benchmark JSON, or a CSV of vLLM or DCGM "
                                     "metrics, to see it on the curves."));
  remarks_->setVisible(!remarks_->text().isEmpty());
}

}  // namespace weft

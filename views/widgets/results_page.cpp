#include "views/widgets/results_page.h"

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/style/theme.h"

namespace weft {

QHBoxLayout* makePills(const QString& name, const QStringList& titles, QStackedWidget* stack) {
  auto* row = new QHBoxLayout;
  for (int i = 0; i < titles.size(); ++i) {
    QPushButton* pill = makeButton(
        titles[i], [stack, i] { stack->setCurrentIndex(i); }, "pill");
    pill->setObjectName(name + QString::number(i + 1));
    pill->setCheckable(true);
    pill->setAutoExclusive(true);
    pill->setChecked(i == 0);
    row->addWidget(pill);
  }
  row->addStretch();
  return row;
}

ResultsPage::ResultsPage(Document& document) : document_(document) {
  for (const auto signal :
       {&Document::resultsChanged, &Document::changed, &Document::viewChanged}) {
    connect(&document, signal, this, [this] {
      if (isVisible()) refresh();
    });
  }
}

void ResultsPage::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  refresh();
}

void ResultsPage::changeEvent(QEvent* event) {
  QWidget::changeEvent(event);
  if (event->type() == QEvent::StyleChange && isVisible()) refresh();
}

}  // namespace weft

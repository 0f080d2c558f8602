#include "views/pages/compare/decision_view.h"

#include "model/core/tr.h"
#include "views/results/compare/decision_results.h"
#include "views/results/compare/decision_text.h"

namespace weft {

DecisionView::DecisionView()
    : table_(new VariantTable(Tr::tr("Decision"), VariantTable::Length::Brief)),
      turnsCard_(new Card(Tr::tr("What would change the answer"))) {
  answer_->setObjectName("decision");
  table_->setObjectName("decisionTable");
  table_->setEmptyText(Tr::tr("Comparing…"));
  answer_->hide();
  turnsCard_->body()->addWidget(turns_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(10);
  column->addWidget(answer_);
  column->addWidget(table_);
  column->addWidget(turnsCard_);
  column->addWidget(basis_);
  column->addStretch();
  turnsCard_->hide();
}

void DecisionView::presentUntested(const Comparison& comparison) {
  present(comparison);
  if (comparison.variants.size() == 1) return;
  answer_->setText(Tr::tr("The answer waits for the acceptance tests."));
  turnsCard_->hide();
}

void DecisionView::present(const Comparison& comparison) {
  const Decision decision = decide(comparison);
  const bool hasChoice = comparison.variants.size() > 1;
  const QStringList turns = turningSentences(decision);
  answer_->setText(hasChoice ? decisionText(decision)
                             : Tr::tr("Click \"What if…\" above to copy this design with one "
                                      "change, and see both here."));
  answer_->show();
  table_->present(decisionTable(decision));
  turns_->setText(turns.join('\n'));
  turnsCard_->setVisible(hasChoice && !turns.isEmpty());
  basis_->setText(decisionBasis(decision));
  setEnabled(true);
}

}  // namespace weft

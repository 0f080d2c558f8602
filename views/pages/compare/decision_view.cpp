#include "views/pages/compare/decision_view.h"

#include "model/core/tr.h"
#include "views/results/compare/decision_results.h"
#include "views/results/compare/decision_text.h"

namespace weft {

DecisionView::DecisionView()
    : table_(new TableView(Tr::tr("Decision"), false)),
      turnsCard_(new Card(Tr::tr("What would change the answer"))) {
  answer_->setObjectName("decision");
  table_->setObjectName("decisionTable");
  table_->setEmptyText(Tr::tr("Comparing…"));
  table_->setMaximumHeight(240);
  turnsCard_->body()->addWidget(turns_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->addWidget(answer_);
  column->addWidget(table_, 1);
  column->addWidget(turnsCard_);
  column->addWidget(basis_);
  column->addStretch();
  turnsCard_->hide();
}

void DecisionView::present(const Comparison& comparison) {
  const Decision decision = decide(comparison);
  const bool hasChoice = comparison.variants.size() > 1;
  const QStringList turns = turningSentences(decision);
  answer_->setText(hasChoice ? decisionText(decision)
                             : Tr::tr("Click \"What if…\" above to copy this design with one "
                                      "change, and see both here."));
  table_->setTable(decisionTable(decision), TableView::noColumn);
  turns_->setText(turns.join('\n'));
  turnsCard_->setVisible(hasChoice && !turns.isEmpty());
  basis_->setText(decisionBasis(decision));
  setEnabled(true);
}

}  // namespace weft

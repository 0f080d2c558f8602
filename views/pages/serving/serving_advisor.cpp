#include "views/pages/serving/serving_advisor.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {

ServingAdvisor::ServingAdvisor(Document& document)
    : document_(document),
      options_(new TableView(Tr::tr("Options"), false)),
      apply_(makeButton(Tr::tr("Apply"),
                        [this] {
                          const std::vector<Assignment> change = change_;
                          document_.attempt([&] { document_.set(editTitle_, change); });
                        })),
      stop_(makeButton(Tr::tr("Cancel"), [this] { withdraw(); })) {
  QPushButton* layout = makeButton(Tr::tr("Choose the layout and pools"), [this] {
    ask(Tr::tr("Choose the layout and pools"), [](const Study& study, const CancelToken& cancel) {
      return adviceOf(chooseServingLayout(study, cancel));
    });
  });
  QPushButton* fabric = makeButton(Tr::tr("How thin may the fabric be?"), [this] {
    ask(Tr::tr("Thin the fabric"), [](const Study& study, const CancelToken& cancel) {
      return adviceOf(thinnestFabric(study, cancel));
    });
  });
  layout->setObjectName("chooseServingLayout");
  fabric->setObjectName("thinServingFabric");
  apply_->setObjectName("applyServingAdvice");
  verdict_->setObjectName("servingAdvice");
  auto* buttons = new QHBoxLayout;
  for (QPushButton* button : {layout, fabric, apply_, stop_}) buttons->addWidget(button);
  buttons->addStretch();
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 4, 0, 4);
  column->addLayout(buttons);
  for (QWidget* part : std::initializer_list<QWidget*>{verdict_, options_, note_})
    column->addWidget(part);
  withdraw();
  connect(&document, &Document::changed, this, [this] { withdraw(); });
}

void ServingAdvisor::ask(const QString& editTitle, const Question& question) {
  withdraw(Tr::tr("Simulating…"));
  editTitle_ = editTitle;
  stop_->show();
  task_.start([question, study = document_.study()](
                  const CancelToken& cancel) { return question(study, cancel); },
              [this](const ServingAdvice& advice) { present(advice); },
              [this](const QString& message) { withdraw(message); });
}

void ServingAdvisor::present(const ServingAdvice& advice) {
  constexpr int frameAndScrollBar = 22;
  withdraw(advice.verdict);
  change_ = advice.change;
  apply_->setVisible(!change_.empty());
  options_->setTable(advice.options);
  options_->setFixedHeight(options_->header()->sizeHint().height() + frameAndScrollBar +
                           options_->sizeHintForRow(0) * countOf(advice.options.rows));
  options_->show();
  note_->setText(advice.note);
  note_->show();
}

void ServingAdvisor::withdraw(const QString& text) {
  task_.cancel();
  verdict_->setText(text);
  verdict_->setVisible(!text.isEmpty());
  for (QWidget* part : std::initializer_list<QWidget*>{options_, note_, apply_, stop_})
    part->hide();
}

}  // namespace weft

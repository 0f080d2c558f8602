#include "views/pages/acceptance/remedy_bar.h"

#include <QBoxLayout>

#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "views/results/compare/remedy_results.h"
#include "views/widgets/basics.h"

namespace weft {

RemedyBar::RemedyBar(Document& document)
    : document_(document),
      apply_(makeButton(
          {}, [this] { apply(false); }, "primary")),
      try_(makeButton(Tr::tr("Try as a variant"), [this] { apply(true); })),
      price_(makeParagraph({})) {
  apply_->setObjectName("test-fix");
  try_->setObjectName("test-fix-variant");
  price_->setObjectName("test-fix-price");
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(apply_);
  buttons->addWidget(try_);
  buttons->addStretch();
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 4);
  column->addLayout(buttons);
  column->addWidget(price_);
  hide();
}

void RemedyBar::offerFor(std::optional<AcceptanceTest> failed) {
  const bool isSameDesign = searched_ == document_.scenario();
  if (failed == test_ && isSameDesign) return;
  if (!isSameDesign) found_.clear();
  searched_ = document_.scenario();
  test_ = failed;
  task_.cancel();
  if (failed && !found_.contains(*failed)) {
    const AcceptanceTest test = *failed;
    const auto keep = [this, test](std::optional<Remedy> remedy) {
      found_[test] = std::move(remedy);
      present();
    };
    task_.start([study = document_.study(),
                 test](const CancelToken& cancel) { return remedyFor(study, test, cancel); },
                keep, [keep](const QString&) { keep(std::nullopt); });
  }
  present();
}

void RemedyBar::present() {
  setVisible(test_.has_value());
  if (!test_) return;
  const auto known = found_.find(*test_);
  const Remedy* remedy = known != found_.end() && known->second ? &*known->second : nullptr;
  for (QPushButton* button : {apply_, try_}) button->setVisible(remedy != nullptr);
  if (remedy == nullptr)
    return price_->setText(known == found_.end() ? Tr::tr("Looking for a fix…") : noRemedyText());
  apply_->setText(plainCaption(remedyLabel(*remedy)));
  price_->setText(remedyPriceText(*remedy));
}

void RemedyBar::apply(bool asVariant) {
  // A copy, since the edit makes the bar forget it.
  const Remedy remedy = found_.at(*test_).value();
  document_.attempt([&] {
    if (!asVariant && !remedy.mended) return document_.set(remedyLabel(remedy), remedy.assignments);
    const QString title = remedyTitle(remedy);
    document_.editProject(asVariant ? Tr::tr("What if: %1").arg(title) : title,
                          [&](Project& project, int& shown) {
                            if (asVariant) shown = addVariant(project, shown, title, {});
                            Scenario scenario = project.scenario(shown);
                            remedy.applyTo(scenario);
                            project.store(shown, scenario);
                          });
  });
}

}  // namespace weft

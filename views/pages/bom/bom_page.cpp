#include "model/core/settings/applicability.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/bom/bom_views.h"
#include "views/pages/bom/own_line_dialog.h"
#include "views/pages/catalog/buying_prices.h"
#include "views/pages/catalog/catalog_dialogs.h"
#include "views/pages/report/export_run.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

/// The settings of prices and extras. Discount and margin are there only when asked for.
class TermsPanel : public ResultsPage {
 public:
  explicit TermsPanel(Document& shown) : ResultsPage(shown) {
    setFixedWidth(270);
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
  }

 private:
  void refresh() override {
    if (form_ == nullptr || isRevealed_ != document().view().revealsBuying()) rebuild();
    form_->refresh();
  }

  void rebuild() {
    isRevealed_ = document().view().revealsBuying();
    if (form_ != nullptr) form_->retire();
    clearLayout(layout());
    form_ = new FieldForm;
    for (const SettingTopic section : {SettingTopic::Prices, SettingTopic::Extras}) {
      form_->addHeading(topicTitle(section));
      for (const SettingSpec* spec : allSettings()) {
        if (spec->topic == section && (isRevealed_ || !isConfidential(*spec)))
          form_->add(settingField(*spec, SettingsSource::of(document())));
      }
    }
    layout()->addWidget(makeScrolling(form_));
  }

  FieldForm* form_ = nullptr;
  bool isRevealed_ = false;
};

QWidget* makeBomPage(Document& document) {
  auto* page = new QWidget;
  auto* stack = new QStackedWidget;
  for (const auto make : {makeLinesView, makeOwnershipView}) stack->addWidget(make(document));
  auto* terms = new TermsPanel(document);
  QHBoxLayout* bar = makePills("bom-view", {Tr::tr("Parts"), Tr::tr("Power and ownership")}, stack);
  bar->addWidget(makeBuyingToggle(document));
  QPushButton* ownLine = makeButton(
      Tr::tr("Add a line…"), [&document, page] { editOwnLine(document, page); }, "plain");
  ownLine->setObjectName("bom-add-line");
  bar->addWidget(ownLine);
  bar->addWidget(makeButton(
      Tr::tr("Request prices…"),
      [&document, page] {
        document.attempt([&] {
          askAndExport(document, page, {&report::documentFormatFor({}, "price-request")});
        });
      },
      "plain"));
  bar->addWidget(makeButton(
      Tr::tr("Price list…"), [&document, page] { askForPriceList(document, page); }, "plain"));
  bar->addWidget(makeButton(
      Tr::tr("Parts editor…"), [&document, page] { showPartsEditor(document, page, {}); },
      "plain"));
  QPushButton* toggle =
      makeButton(Tr::tr("Terms and extras"), [terms] { terms->setVisible(terms->isHidden()); });
  toggle->setObjectName("bom-terms");
  bar->addWidget(toggle);
  auto* body = new QHBoxLayout;
  body->addWidget(stack, 1);
  body->addWidget(terms);
  auto* layout = new QVBoxLayout(page);
  layout->addLayout(bar);
  layout->addLayout(body, 1);
  terms->hide();
  return page;
}

const Extension<PageSpec> bomPage({"bom", QT_TRANSLATE_NOOP("Weft", "Bill"), 310, makeBomPage});

}  // namespace
}  // namespace weft

#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"
#include "views/pages/bom/bom_views.h"
#include "views/pages/catalog/catalog_dialogs.h"
#include "views/widgets/setting_fields.h"

namespace weft {
namespace {

/// The settings of prices and extras. In front of a customer, discount and margin are left out.
class TermsPanel : public ResultsPage {
 public:
  explicit TermsPanel(Document& shown) : ResultsPage(shown) {
    setFixedWidth(270);
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
  }

 private:
  void refresh() override {
    if (form_ == nullptr || isPresenting_ != document().view().isPresenting) rebuild();
    form_->refresh();
  }

  void rebuild() {
    isPresenting_ = document().view().isPresenting;
    clearLayout(layout());
    form_ = new FieldForm;
    for (const SettingTopic section : {SettingTopic::Prices, SettingTopic::Extras}) {
      form_->addHeading(topicTitle(section));
      for (const SettingSpec* spec : allSettings()) {
        const bool isSecret = spec == &setting::discount || spec == &setting::margin;
        if (spec->topic == section && !(isSecret && isPresenting_))
          form_->add(settingField(*spec, SettingsSource::of(document())));
      }
    }
    layout()->addWidget(makeScrolling(form_));
  }

  FieldForm* form_ = nullptr;
  bool isPresenting_ = false;
};

QWidget* makeBomPage(Document& document) {
  auto* page = new QWidget;
  auto* stack = new QStackedWidget;
  for (const auto make : {makeLinesView, makeGrowthView, makeOwnershipView})
    stack->addWidget(make(document));
  auto* terms = new TermsPanel(document);
  QHBoxLayout* bar = makePills(
      "bom-view", {Tr::tr("Parts"), Tr::tr("Growth"), Tr::tr("Power and ownership")}, stack);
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

const Extension<PageSpec> bomPage({"bom", QT_TRANSLATE_NOOP("Weft", "Bill of materials"), 20,
                                   makeBomPage});

}  // namespace
}  // namespace weft

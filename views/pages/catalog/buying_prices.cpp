#include "views/pages/catalog/buying_prices.h"

#include <QBoxLayout>

#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "views/document/extensions.h"

namespace weft {
namespace {

void toggleBuyingPrices(Document& document, QWidget* /*window*/) {
  document.changeView([](ViewOptions& view) { view.showsBuyingPrices = !view.showsBuyingPrices; });
}

const Extension<CommandSpec> buyingPricesCommand(
    {"showBuyingPrices", QT_TRANSLATE_NOOP("Weft", "Show buying prices"), Menu::View, 111,
     toggleBuyingPrices, "", [](const Document& document) { return !document.view().isPresenting; },
     [](const Document& document) { return document.view().revealsBuying(); }});

}  // namespace

QWidget* makeBuyingToggle(Document& document) {
  auto* holder = new QWidget;
  auto* box = new QCheckBox(Tr::tr("Show buying prices"));
  box->setObjectName("show-buying");
  (new QHBoxLayout(holder))->setContentsMargins({});
  holder->layout()->addWidget(box);
  const auto follow = [box, &document] {
    box->setChecked(document.view().revealsBuying());
    box->setVisible(!document.view().isPresenting);
  };
  QObject::connect(box, &QCheckBox::clicked, box,
                   [&document] { toggleBuyingPrices(document, nullptr); });
  QObject::connect(&document, &Document::viewChanged, box, follow);
  follow();
  return holder;
}

bool hidesListPrices(const Document& document) {
  const Scenario& scenario = document.scenario();
  const auto changesPrice = [](const PriceEntry& entry) {
    return entry.discount > 0 || entry.margin > 0 ||
           (entry.sellingPrice && nameOfOwnLine(entry.part).isEmpty());
  };
  return !document.view().revealsBuying() &&
         (scenario.settings.get(setting::discount) > 0 ||
          scenario.settings.get(setting::margin) > 0 ||
          std::ranges::any_of(scenario.prices.entries, changesPrice));
}

}  // namespace weft

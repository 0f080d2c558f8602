#include "views/widgets/part_picker.h"

#include <QCheckBox>

#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "views/results/requirements/part_table.h"
#include "views/widgets/search_table.h"

namespace weft {

std::optional<QString> askForPart(QWidget* parent, const QString& title, const Scenario& scenario,
                                  const std::vector<Candidate>& candidates,
                                  const QString& present) {
  const Catalog priced = pricedCatalog(scenario, PriceLevel::Selling);
  const auto misfits =
      std::ranges::count_if(candidates, [](const Candidate& one) { return !one.misfit.isEmpty(); });
  auto* showsMisfits = new QCheckBox(Tr::tr("Also the %1 that do not fit").arg(misfits));
  showsMisfits->setObjectName("showMisfits");
  if (misfits == 0) showsMisfits->hide();
  auto* list = new SearchTable(
      "pick", Tr::tr("Search by name, GPU, speed or ordering code…"), [&](const QString& query) {
        return partTable(candidates, priced, query, showsMisfits->isChecked());
      });
  list->table().setEmptyText(Tr::tr("No part that fits matches."));
  list->layout()->addWidget(makeLabel(Tr::tr("≈ marks an estimate."), "small"));
  QObject::connect(showsMisfits, &QCheckBox::toggled, list,
                   [list] { list->refill(list->markedId()); });
  list->refill(static_cast<int>(std::ranges::find(candidates, present, &Candidate::part) -
                                candidates.begin()));
  const auto chosen = askForRow(parent, title, {920, 560}, list, *list, showsMisfits);
  if (!chosen) return std::nullopt;
  return candidates[*chosen].part;
}

}  // namespace weft

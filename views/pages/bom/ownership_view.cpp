#include "model/core/overloaded.h"
#include "model/core/tr.h"
#include "views/pages/bom/bom_views.h"
#include "views/results/purchasing/ownership_results.h"

namespace weft {
namespace {

/// Each heading becomes a group, with the rows of the metrics and tables below it.
Table underHeadings(const Section& section) {
  Table all{.columns = {Column(), Tr::tr("Value"), Column()}};
  const auto addRows = [&](const Table& table) {
    all.rows.insert(all.rows.end(), table.rows.begin(), table.rows.end());
  };
  const Overloaded add{[&](const Heading& heading) { all.addGroup({heading.text}); },
                       [&](const Metrics& metrics) { addRows(tableOf(metrics)); },
                       [&](const Table& table) { addRows(table.forPeople()); },
                       [](const auto& /*other*/) {}};
  for (const Item& item : section.items) std::visit(add, item);
  return all;
}

class OwnershipView : public ResultsPage {
 public:
  explicit OwnershipView(Document& shown) : ResultsPage(shown) {
    table_->setObjectName("ownership");
    table_->setEmptyText(Tr::tr("Draw or size a design to see its power."));
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    layout()->addWidget(table_);
  }

 private:
  void refresh() override {
    const auto inventory = newestInventory();
    // The settings are the document's, so they must not meet an older inventory.
    table_->setEnabled(!document().evaluator().isInventoryStale());
    if (document().evaluator().isInventoryStale()) return;
    const Section section = inventory && !inventory->bom.lines.empty()
                                ? ownershipSection(*inventory, document().scenario().settings)
                                : Section();
    constexpr int noteColumn = 2;
    table_->setTable(underHeadings(section), noteColumn);
  }

  TableView* table_ = new TableView(Tr::tr("Power and ownership"), false);
};

}  // namespace

QWidget* makeOwnershipView(Document& document) {
  return new OwnershipView(document);
}

}  // namespace weft

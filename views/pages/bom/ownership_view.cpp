#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/physical/bom/ownership.h"
#include "views/pages/bom/bom_views.h"
#include "views/style/theme.h"

namespace weft {
namespace {

TableRow sectionOf(const QString& title, const std::vector<OwnershipRow>& figures) {
  TableRow section{{title}, -1, true};
  for (const OwnershipRow& row : figures)
    section.children.push_back(
        {{row.title, {row.figure, 0}, {"    " + row.note, {}, theme().muted}}});
  return section;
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
    std::vector<TableRow> rows;
    if (inventory && !inventory->bom.lines.empty()) {
      const Ownership ownership = ownershipOf(inventory->bom, document().scenario().settings);
      rows = {sectionOf(Tr::tr("Power"), powerRows(ownership)),
              sectionOf(Tr::tr("Cost"), costRows(ownership, inventory->bom))};
      std::vector<OwnershipRow> rooms;
      for (const Room& room : inventory->facility.roomDetails)
        rooms.push_back(
            {room.name, formatPower(room.load), Tr::tr("racks: %1").arg(formatCount(room.racks))});
      if (rooms.size() > 1) rows.push_back(sectionOf(Tr::tr("Rooms"), rooms));
    }
    table_->setContent({QString(), Tr::tr("Figure"), QString()}, std::move(rows), 2);
  }

  TableView* table_ = new TableView(Tr::tr("Power and ownership"), false);
};

}  // namespace

QWidget* makeOwnershipView(Document& document) {
  return new OwnershipView(document);
}

}  // namespace weft

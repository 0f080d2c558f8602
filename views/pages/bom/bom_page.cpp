#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/units/format.h"
#include "views/document/extensions.h"
#include "views/widgets/table.h"

namespace weft {
namespace {

TableCell moneyCell(const std::optional<Money>& money) {
  return money ? TableCell(formatMoneyExact(*money), money->amount())
               : TableCell(Tr::tr("no price"), -1);
}

QWidget* makeBomPage(Document& document) {
  auto* table = new Table(Tr::tr("Bill of materials"));
  table->setEmptyText(Tr::tr("Draw or size a design, and its parts are listed here."));
  const auto refresh = [&document, table] {
    std::vector<TableRow> rows;
    if (const Inventory* inventory = document.inventory()) {
      for (const BomLine& line : inventory->bom.lines) {
        rows.push_back({{line.description(),
                         networkTitle(line.network),
                         {formatCount(line.quantity), static_cast<double>(line.quantity)},
                         moneyCell(line.unitPrice),
                         moneyCell(line.total()),
                         {formatPower(line.power), line.power.value()},
                         line.remark()},
                        countOf(rows)});
      }
    }
    table->setContent({Tr::tr("Part"), Tr::tr("Network"), Tr::tr("Quantity"), Tr::tr("Unit price"),
                       Tr::tr("Total"), Tr::tr("Power"), Tr::tr("Remark")},
                      std::move(rows));
  };
  QObject::connect(&document, &Document::figuresChanged, table, refresh);
  refresh();
  return table;
}

const Extension<PageSpec> bomPage({"bom", QT_TRANSLATE_NOOP("Weft", "Bill of materials"), 20,
                                   makeBomPage});

}  // namespace
}  // namespace weft

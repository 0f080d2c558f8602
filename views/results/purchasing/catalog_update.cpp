#include "views/results/purchasing/catalog_update.h"

#include <map>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/editing/new_catalog.h"
#include "model/physical/bom/grouping.h"
#include "model/physical/bom/inventory.h"
#include "views/results/purchasing/cells.h"

namespace weft {
namespace {

/// One part and option in one bill.
struct Bought {
  const BomLine* line = nullptr;
  qint64 quantity = 0;
  Money amount;  ///< as far as it is in the total
  QString code;
};

struct BeforeAndAfter {
  Bought before;
  Bought after;
};

using LineChanges = std::map<std::tuple<PartKind, QString, QString>, BeforeAndAfter>;

void enterBill(LineChanges& changes, const Bom& bom, Bought BeforeAndAfter::*side) {
  const Money none(0, bom.cost.currency());
  for (const BomLine& line : bom.lines) {
    const BeforeAndAfter empty{.before = {.amount = none}, .after = {.amount = none}};
    Bought& bought =
        changes.try_emplace({line.part->kind, line.part->id, line.option}, empty).first->second.*
        side;
    bought.line = &line;
    bought.code = line.partNumber;
    bought.quantity += line.quantity;
    if (line.billing == Billing::Billed) bought.amount += line.total().value_or(none);
  }
}

void addLineChanges(Table& table, const QString& variant, const Bom& was, const Bom& is) {
  LineChanges changes;
  enterBill(changes, was, &BeforeAndAfter::before);
  enterBill(changes, is, &BeforeAndAfter::after);
  for (const auto& [key, change] : changes) {
    const auto& [before, after] = change;
    if (before.quantity == after.quantity && before.amount == after.amount &&
        before.code == after.code)
      continue;
    const BomLine& line = after.line != nullptr ? *after.line : *before.line;
    table.add({variant, kindTitle(line.part->kind), line.description(), after.code,
               Value::count(before.quantity), Value::count(after.quantity),
               moneyCell(after.amount - before.amount)});
  }
}

}  // namespace

Section CatalogUpdate::section() const {
  Section whole{.items = {lines, totals}};
  for (const QString& note : notes) whole.add(Paragraph{note});
  return whole;
}

CatalogUpdate catalogUpdateOf(const Project& project, const CancelToken& cancel) {
  CatalogUpdate update{
      .project = project,
      .totals = {.columns = {Column::field("variant"), Column::field("cost_before"),
                             Column::field("cost_after")},
                 .key = "variants"},
      .lines = {.columns = {project.variants.size() > 1 ? Column(Tr::tr("Variant"), "variant")
                                                        : Column::field("variant"),
                            Tr::tr("Kind"),
                            {Tr::tr("Part"), "part"},
                            {Tr::tr("Ordering code"), "part_number"},
                            {Tr::tr("Before"), "quantity_before"},
                            {Tr::tr("After"), "quantity_after"},
                            {Tr::tr("Change in cost"), "cost_change"}},
                .key = "changes"}};
  const QStringList lost = takeNewCatalog(update.project);
  for (int variant = 0; variant < countOf(project.variants); ++variant) {
    const QString& name = project.variants[variant].name;
    const Bom was = uncheckedInventory(project.scenario(variant), cancel).bom;
    const Bom is = uncheckedInventory(update.project.scenario(variant), cancel).bom;
    addLineChanges(update.lines, name, was, is);
    update.totals.add({name, was.cost, is.cost});
    update.notes << Tr::tr("Variant %1 goes from %2 to %3, and %4.")
                        .arg(name, formatMoneyExact(was.cost), formatMoneyExact(is.cost),
                             is.orderableText());
  }
  update.notes << lost;
  return update;
}

}  // namespace weft

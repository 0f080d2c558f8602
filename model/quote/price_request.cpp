#include "model/quote/price_request.h"

#include <map>

#include "model/catalog/catalog_words.h"
#include "model/core/integers.h"
#include "model/core/settings/quote_settings.h"
#include "model/core/tr.h"
#include "model/io/writers/exported.h"
#include "model/io/writers/workbook.h"
#include "model/quote/purchases.h"
#include "model/quote/typed_prices.h"

namespace weft {
namespace {

/// One row for each price that a price list can hold, so its spares and cages are all in it.
struct WantedPart {
  PricedItem item;
  Part part;
  QStringList codes;
  QStringList options;
  std::map<int, qint64> byOrder;
};

struct Wanted {
  QStringList orders;  ///< each phase of each variant
  std::map<std::tuple<PartKind, QString, QString, std::optional<Metres>>, WantedPart> parts;

  void add(const QString& order, const Bom& purchases) {
    for (const BomLine& line : purchases.lines) {
      if (line.billing == Billing::InServerPrice || line.part->kind == PartKind::Service) continue;
      const PricedItem item = PricedItem::of(line);
      const Part& part = purchases.parts.at(item.part);
      WantedPart& row =
          parts.try_emplace({part.kind, part.name(), part.id, item.length}, WantedPart{item, part})
              .first->second;
      if (!line.partNumber.isEmpty() && !row.codes.contains(line.partNumber))
        row.codes << line.partNumber;
      if (!line.option.isEmpty() && !row.options.contains(line.option)) row.options << line.option;
      row.byOrder[countOf(orders)] += line.quantity;
    }
    orders << order;
  }
};

Wanted wantedBy(const Project& project, const CancelToken& cancel, const KnownInventory& known) {
  Wanted wanted;
  for (int variant = 0; variant < countOf(project.variants); ++variant) {
    const std::vector<GrowthPhase> phases = purchasesOf(project, variant, cancel, known);
    for (int phase = 0; phase < countOf(phases); ++phase) {
      QStringList title{Tr::tr("Quantity")};
      if (project.variants.size() > 1) title << project.variants[variant].name.simplified();
      if (phases.size() > 1) title << Tr::tr("Phase %1").arg(phase + 1);
      wanted.add(title.join('\n'), phases[phase].purchases);
    }
  }
  return wanted;
}

std::vector<WorkbookCell> requestRow(const WantedPart& wanted, int orders) {
  const QString name = wanted.part.name();
  const WorkbookCell price{.format = NumberFormat::Amount, .isInput = true};
  QStringList descriptions;
  for (const QString& option : wanted.options) descriptions << catalogText(name + ", " + option);
  if (descriptions.isEmpty()) descriptions << catalogText(name);
  for (QString& text : descriptions) text = describedGoods(wanted.part, text);
  std::vector<WorkbookCell> cells{
      {wanted.codes.join(", ")},
      {wanted.part.vendor},
      {descriptions.join('\n')},
      wanted.item.length ? WorkbookCell{wanted.item.length->value()} : WorkbookCell(),
      price,
      price,
      {.isInput = true},
      {.isInput = true}};
  for (int order = 0; order < orders; ++order) {
    const auto count = wanted.byOrder.find(order);
    cells.push_back(count == wanted.byOrder.end()
                        ? WorkbookCell()
                        : WorkbookCell{static_cast<double>(count->second), NumberFormat::Whole});
  }
  cells.push_back({.content = wanted.item.part, .isLeft = true});
  return cells;
}

}  // namespace

QByteArray priceRequest(const Project& project, const CancelToken& cancel,
                        const KnownInventory& known) {
  const Wanted wanted = wantedBy(project, cancel, known);
  if (wanted.parts.empty())
    throw NotApplicable(Tr::tr("There is nothing to quote. Draw or size a design first."));
  // The reader of price lists knows these headings, in every language of Weft.
  std::vector<WorkbookCell> headings{{Tr::tr("Ordering code")},
                                     {Tr::tr("Manufacturer")},
                                     {Tr::tr("Description")},
                                     {.content = Tr::tr("Length (m)"), .isRight = true},
                                     {.content = Tr::tr("List price"), .isRight = true},
                                     {.content = Tr::tr("Net price"), .isRight = true},
                                     {.content = Tr::tr("Currency"), .isLeft = true},
                                     {Tr::tr("Lead time (weeks)")}};
  std::vector<int> widths{22, 15, 58, 9, 18, 18, 12, 11};
  for (const QString& order : wanted.orders) {
    headings.push_back({.content = order, .isRight = true});
    widths.push_back(14);
  }
  headings.push_back({.content = Tr::tr("Part id"), .isLeft = true});
  widths.push_back(32);

  // The distributor learns neither the customer nor the project's name from the file's properties.
  Settings anonymous;
  anonymous.set(setting::paper, project.shared.text(setting::paper));
  Workbook book(anonymous, Currency());
  book.addForm(Tr::tr("Request for prices"), widths);
  const QString firm = project.shared.get(setting::firm).simplified();
  book.addRow({{.content = Tr::tr("Request for prices"), .span = 8}}, Workbook::RowLook::Title);
  book.addRow(
      {{.content = Tr::tr("Please fill in the shaded cells for what you can supply, with the price "
                          "of one piece before tax, and leave the other columns as they are. A row "
                          "without an ordering code asks for any part that fits its description."),
        .span = 8}});
  book.addRow({});
  book.addRow(headings, Workbook::RowLook::Heading);
  book.freezeRowsSoFar();
  for (const auto& [order, part] : wanted.parts)
    book.addRow(requestRow(part, countOf(wanted.orders)), Workbook::RowLook::Ruled);
  // Apart, since a word of an address above the prices could be read as their currency.
  if (!firm.isEmpty()) {
    book.addForm(Tr::tr("Reply to"), {70});
    book.addRow({{firm}}, Workbook::RowLook::Subtitle);
    book.addRow({{project.shared.get(setting::firmAddress)}});
  }
  return book.finish();
}

}  // namespace weft

#include "model/quote/quote_workbook.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/core/whole_units.h"
#include "model/io/writers/workbook.h"
#include "model/quote/wording.h"

namespace weft {
namespace {

using Look = Workbook::RowLook;

WorkbookCell across(const QString& text, int columns) {
  return {.content = text, .span = columns};
}

WorkbookCell flushRight(const QString& text, int columns = 1) {
  return {.content = text, .span = columns, .isRight = true};
}

/// The text of a missing price keeps a number's format, so that a price typed over it counts.
WorkbookCell priceCell(const std::optional<Money>& price, bool isEstimate = false) {
  if (!price) return {.content = onRequest(), .format = NumberFormat::Amount, .isRight = true};
  return {price->amount(), isEstimate ? NumberFormat::EstimatedAmount : NumberFormat::Amount};
}

/// `sum` where `isKnown` holds; a missing price is never zero.
WorkbookCell amountCell(const QString& isKnown, const QString& sum,
                        const std::optional<Money>& result) {
  return {.content = Formula{QString("=IF(%1,%2,\"%3\")").arg(isKnown, sum, onRequest()),
                             result ? std::optional(result->amount()) : std::nullopt, onRequest()},
          .format = NumberFormat::Amount,
          .isRight = true};
}

WorkbookCell sumCell(const QString& cells, const QuoteSum& sum) {
  if (cells.isEmpty()) return {};
  return amountCell(QString("COUNT(%1)>0").arg(cells), QString("SUM(%1)").arg(cells), sum.amount());
}

/// A sheet of six columns, whose amounts are in F. It is gathered first, since a sum stands above
/// its lines.
class QuoteSheet {
 public:
  /// Returns the cell of its amount.
  QString add(std::vector<WorkbookCell> cells = {}, Look look = Look::Plain) {
    rows_.emplace_back(std::move(cells), look);
    return QString("F%1").arg(rows_.size());
  }
  [[nodiscard]] int nextRow() const { return countOf(rows_) + 1; }
  void setLastCell(int row, WorkbookCell cell) { rows_.at(row - 1).first.back() = std::move(cell); }

  void addTitle(const QString& title) {
    if (!rows_.empty()) add();
    add({across(title, 6)}, Look::Subtitle);
  }

  void addHeadings(const Quote& quote) {
    const QString code = quote.currency.code();
    add({{Tr::tr("Item")},
         {Tr::tr("Ordering code")},
         {Tr::tr("Description")},
         flushRight(Tr::tr("Quantity")),
         flushRight(Tr::tr("Unit price (%1)").arg(code)),
         flushRight(Tr::tr("Amount (%1)").arg(code))},
        Look::Heading);
  }

  void addLines(const QuoteGroup& group) {
    for (const QuoteLine& line : group.lines) {
      const int row = nextRow();
      WorkbookCell amount = amountCell(QString("ISNUMBER(E%1)").arg(row),
                                       QString("ROUND(D%1*E%1,2)").arg(row), line.amount());
      add({{line.number},
           {line.code},
           {line.description},
           {static_cast<double>(line.quantity), NumberFormat::Whole},
           priceCell(line.unitPrice, line.isEstimate),
           std::move(amount)},
          Look::Ruled);
    }
  }

  /// Returns the cells of its groups' sums.
  QStringList addGroups(const QuotePhase& phase) {
    QStringList sums;
    for (const QuoteGroup& group : phase.groups) {
      const QString lines =
          QString("F%1:F%2").arg(nextRow() + 1).arg(nextRow() + countOf(group.lines));
      sums << add({{QString::number(group.number)}, across(group.title, 4), sumCell(lines, group)},
                  Look::Strong);
      addLines(group);
    }
    return sums;
  }

  /// Returns the cell of its sum.
  QString addPhase(const QuotePhase& phase) {
    const int row = nextRow();
    QString cell = add({across(phaseTitle(phase), 5), {}}, Look::Total);
    setLastCell(row, sumCell(addGroups(phase).join(','), phase));
    return cell;
  }

  void writeTo(Workbook& book, const QString& name, const QByteArray& logoPng = {}) const {
    book.addForm(name, {7, 22, 58, 13, 22, 25});
    if (!logoPng.isEmpty()) book.addLogo(logoPng);
    for (const auto& [cells, look] : rows_) book.addRow(cells, look);
  }

 private:
  std::vector<std::pair<std::vector<WorkbookCell>, Look>> rows_;
};

void addLetterhead(QuoteSheet& sheet, const Quote& quote) {
  for (int row = 0; row < Workbook::rowsOfALogo && !quote.logoPng.isEmpty(); ++row) sheet.add();
  sheet.add({across(Tr::tr("Quotation"), 6)}, Look::Title);
  sheet.add({across(quote.subject, 6)}, Look::Subtitle);
  sheet.add({across(scopeOf(quote), 6)});
  sheet.add();
  if (!(quote.seller.name + quote.buyer.name).isEmpty()) {
    sheet.add({across(Tr::tr("Offered to"), 3), across(Tr::tr("Offered by"), 3)}, Look::Quiet);
    sheet.add({across(quote.buyer.name, 3), across(quote.seller.name, 3)}, Look::Bold);
  }
  sheet.add({across(quote.buyer.address, 3), across(quote.seller.address, 3)});
  sheet.add();
  for (const auto& [label, value] : factsOf(quote)) sheet.add({across(label, 2), {value}});
  sheet.add();
}

/// Above the lines, where no page break can part them. The net total is left empty.
void addTotals(QuoteSheet& sheet, const Quote& quote) {
  const QuoteTotals& totals = quote.totals;
  const auto known = [&](Money money) {
    return totals.amount() ? std::optional(money) : std::nullopt;
  };
  const QString net = sheet.add({flushRight(Tr::tr("Net total"), 5), {}});
  const QString isKnown = QString("ISNUMBER(%1)").arg(net);
  const QString rounded =
      QString("ROUND(%1*E%2,%3)").arg(net).arg(sheet.nextRow()).arg(decimalsOf(quote.currency));
  const QString tax =
      sheet.add({flushRight(quote.taxName.isEmpty() ? Tr::tr("Tax") : quote.taxName, 4),
                 {quote.taxRate, NumberFormat::Rate},
                 amountCell(isKnown, rounded, known(totals.tax))});
  WorkbookCell gross = amountCell(isKnown, net + '+' + tax, known(totals.gross));
  gross.format = NumberFormat::Money;
  sheet.add({flushRight(totalTitle(quote), 5), gross}, Look::Total);
  sheet.add();
  for (const QString& note : priceNotes(quote)) sheet.add({across(note, 6)}, Look::Quiet);
  sheet.add();
}

/// Returns the cell of the net total.
QString addOffer(QuoteSheet& sheet, const Quote& quote) {
  addLetterhead(sheet, quote);
  const int netRow = sheet.nextRow();
  addTotals(sheet, quote);
  sheet.addHeadings(quote);
  QStringList sums;
  if (quote.holdsSeveralPhases()) {
    for (const QuotePhase& phase : quote.phases) sums << sheet.addPhase(phase);
  } else {
    sums = sheet.addGroups(quote.phases.front());
  }
  const WorkbookCell sum = sumCell(sums.join(','), quote.totals);
  sheet.setLastCell(netRow, sum);
  QString net = sheet.add({flushRight(Tr::tr("Net total"), 5), sum}, Look::Total);
  sheet.addTitle(Tr::tr("Terms"));
  int number = 0;
  for (const QString& condition : conditionsOf(quote))
    sheet.add({{QString::number(++number) + '.'}, across(condition, 5)});
  return net;
}

void addOptions(QuoteSheet& sheet, const Quote& quote, const QString& net) {
  if (!quote.alternatives.empty()) {
    sheet.addTitle(Tr::tr("Alternatives"));
    sheet.add({across(Tr::tr("Description"), 4), flushRight(Tr::tr("Net total")),
               flushRight(Tr::tr("Difference"))},
              Look::Heading);
  }
  for (const QuoteAlternative& other : quote.alternatives) {
    const QString own = QString("E%1").arg(sheet.nextRow());
    sheet.add({across(withUnpriced(alternativeTitle(other), other), 4),
               priceCell(other.amount(), other.estimated.cents() > 0),
               amountCell(QString("COUNT(%1,%2)=2").arg(own, net), own + '-' + net,
                          differenceOf(other, quote))},
              Look::Ruled);
  }
  if (!quote.optionalLines.lines.empty()) {
    sheet.addTitle(quote.optionalLines.title);
    sheet.addHeadings(quote);
    sheet.addLines(quote.optionalLines);
  }
  if (quote.phases.back().isInTotal) return;
  sheet.addTitle(Tr::tr("Later phases, as options"));
  sheet.addHeadings(quote);
  for (const QuotePhase& phase : quote.phases) {
    if (!phase.isInTotal) sheet.addPhase(phase);
  }
}

void addChanges(QuoteSheet& sheet, const Quote& quote, const QuoteRevision& revision) {
  sheet.addTitle(revisionTitle(revision));
  sheet.add({across(revisionSummary(quote), 6)});
  if (revision.changes.empty()) return;
  sheet.add();
  sheet.add({across(Tr::tr("What changed"), 2),
             {Tr::tr("Description")},
             flushRight(Tr::tr("Quantity")),
             flushRight(Tr::tr("Unit price")),
             flushRight(Tr::tr("Difference"))},
            Look::Heading);
  for (const QuoteChange& change : revision.changes) {
    const std::optional<Money> effect = change.effect();
    sheet.add({across(changeTitle(change), 2),
               {changedGoods(change)},
               flushRight(changedQuantity(change)),
               flushRight(changedPrice(change, quote.currency)),
               effect ? priceCell(effect) : WorkbookCell()},
              Look::Ruled);
  }
}

}  // namespace

QByteArray quoteWorkbook(const Quote& quote, const Settings& settings) {
  Workbook book(settings, quote.currency);
  const QString name = Tr::tr("Quotation");
  QuoteSheet offer;
  const QString net = addOffer(offer, quote);
  offer.writeTo(book, name, quote.logoPng);
  QuoteSheet options;
  addOptions(options, quote, QString("'%1'!%2").arg(name, net));
  if (options.nextRow() > 1) options.writeTo(book, Tr::tr("Options and alternatives"));
  if (quote.revised) {
    QuoteSheet changes;
    addChanges(changes, quote, *quote.revised);
    changes.writeTo(book, Tr::tr("Changes"));
  }
  return book.finish();
}

}  // namespace weft

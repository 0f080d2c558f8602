#include "views/report/quote/quote_pages.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/quote/wording.h"
#include "views/report/logo.h"
#include "views/report/writers/pages.h"
#include "views/report/writers/typesetting.h"
#include "views/results/quote/offer_results.h"

namespace weft::report {
namespace {

constexpr TextStyle captionText{9.5, ink.muted};
constexpr TextStyle letterText{11};

Strip letterhead(const Quote& quote) {
  Drawing head{{contentWidth, 74}};
  Cover withLogo;
  addLogo(withLogo, quote.logoPng);
  if (quote.logoPng.isEmpty()) {
    head.label(quote.seller.name, {0, 34},
               {quote.seller.name.size() > 36 ? 13.0 : 18.0, ink.spine, true}, Align::Left, 450);
  } else {
    const QSizeF size = withLogo.logoSize * 0.85;
    head.shapes.emplace_back(
        Drawing::Image{{QPointF(0, 32 - size.height() / 2), size}, quote.logoPng});
  }
  head.label(Tr::tr("Quotation"), {contentWidth, 32}, {28, ink.spine, true}, Align::Right);
  head.line({{0, 72}, {contentWidth, 72}}, ink.accent, 1.5);
  return {head};
}

/// Returns the height taken. An address of very many lines is run together.
double addParty(Drawing& block, const QString& role, const Party& party, double left) {
  constexpr double width = 205;
  constexpr int mostLines = 12;
  if (party.name.isEmpty() && party.address.isEmpty()) return 0;
  block.label(role, {left, 7}, captionText);
  double height = 16;
  if (!party.name.isEmpty())
    height += block.text(party.name, {left, height, width, 0}, {12, ink.text, true});
  QString address = party.address;
  if (address.count('\n') > mostLines) address = address.split('\n', Qt::SkipEmptyParts).join(", ");
  return height +
         (address.isEmpty() ? 0 : block.text(address, {left, height, width, 0}, letterText));
}

Strip partiesAndFacts(const Quote& quote) {
  constexpr double factsLeft = 450;
  constexpr double labelWidth = 78;
  Drawing block;
  const double buyer = addParty(block, Tr::tr("Offered to"), quote.buyer, 0);
  const double seller = addParty(block, Tr::tr("Offered by"), quote.seller, buyer > 0 ? 225 : 0);
  double top = 0;
  for (const auto& [label, value] : factsOf(quote)) {
    block.label(label, {factsLeft, top + 8}, captionText);
    top += 3 + block.text(value,
                          {factsLeft + labelWidth, top, contentWidth - factsLeft - labelWidth, 0},
                          {11, ink.text, true}, Align::Right);
  }
  block.size = {contentWidth, std::max({buyer, seller, top})};
  return {block, 18};
}

Strip subjectOf(const Quote& quote) {
  Drawing words;
  const double title = words.text(quote.subject, {0, 0, contentWidth, 0}, {17, ink.text, true});
  words.size = {contentWidth,
                title + 3 + words.text(scopeOf(quote), {0, title + 3, contentWidth, 0}, {12})};
  return {words, 24, true};
}

Strip totalBar(const Quote& quote) {
  Drawing bar{{contentWidth, 38}};
  bar.box({{}, bar.size}, ink.spine);
  bar.label(totalTitle(quote), {6, 19}, {13, ink.card, true});
  bar.label(quote.totals.amount() ? formatMoneyExact(quote.totals.gross) : onRequest(),
            {contentWidth - 6, 19}, {17, ink.card, true}, Align::Right);
  return {bar};
}

/// A strip for each line, so that a long term may run over a page.
void addTerm(std::vector<Strip>& strips, int number, const QString& text) {
  constexpr double indent = 22;
  const QStringList lines = wrapText(text, letterText, contentWidth - indent);
  for (int i = 0; i < countOf(lines); ++i) {
    Drawing line{{contentWidth, letterText.lineHeight()}};
    const double middle = line.size.height() / 2;
    if (i == 0) line.label(QString::number(number) + '.', {0, middle}, letterText);
    line.label(lines[i], {indent, middle}, letterText);
    strips.push_back({line, i > 0 ? 0.0 : number == 1 ? 10.0 : 4.0, i == 0 && lines.size() > 1});
  }
}

Strip signatures(const Quote& quote) {
  constexpr double width = 305;
  constexpr double roomToSign = 44;
  constexpr TextStyle style{11, ink.text, true};
  Drawing block{{contentWidth, 0}};
  const double buyer =
      block.text(quote.buyer.name.isEmpty() ? Tr::tr("Accepted by the customer")
                                            : Tr::tr("Accepted for %1").arg(quote.buyer.name),
                 {0, 0, width, 0}, style);
  const double seller =
      block.text(quote.seller.name.isEmpty() ? Tr::tr("For the supplier")
                                             : Tr::tr("For %1").arg(quote.seller.name),
                 {contentWidth - width, 0, width, 0}, style);
  const double y = std::max(buyer, seller) + roomToSign;
  for (const double left : {0.0, contentWidth - width}) {
    block.line({{left, y}, {left + width, y}}, ink.muted, 0.75);
    block.label(Tr::tr("Name, date and signature"), {left, y + 11}, captionText);
  }
  block.size.setHeight(y + 18);
  return {block, 26};
}

}  // namespace

std::vector<Drawing> quotePages(const Quote& quote, Paper paper) {
  std::vector<Strip> strips{letterhead(quote), partiesAndFacts(quote), subjectOf(quote)};
  const auto add = [&](const Section& section) {
    std::ranges::move(typeset(Chapter::of(section).items), std::back_inserter(strips));
  };
  // It does not begin with a few lines at the foot of a page.
  const auto addLongList = [&](const Section& section) {
    constexpr int leastOpening = 9;
    const int first = countOf(strips);
    add(section);
    for (int i = first; i < std::min(first + leastOpening, countOf(strips) - 1); ++i)
      strips[i].keepsWithNext = true;
  };
  add({.items = {offerSummary(quote)}});
  strips.back().keepsWithNext = true;
  strips.push_back(totalBar(quote));
  if (const QStringList notes = priceNotes(quote); !notes.isEmpty())
    add({.items = {Paragraph{notes.join('\n'), true}}});
  add(offerOptions(quote));
  constexpr int mostChangesUpFront = 16;
  const bool changedMuch = quote.revised && countOf(quote.revised->changes) > mostChangesUpFront;
  if (!changedMuch) add(offerChanges(quote));
  addLongList(offerLines(quote));
  if (changedMuch) addLongList(offerChanges(quote));
  add({.items = {Heading{Tr::tr("Terms")}}});
  int number = 0;
  for (const QString& condition : conditionsOf(quote)) addTerm(strips, ++number, condition);
  // Nobody signs a page that has nothing else on it.
  strips.back().keepsWithNext = true;
  strips.push_back(signatures(quote));
  addLongList(laterLines(quote));

  QStringList footer{Tr::tr("Quotation") + ' ' + quote.reference(), quote.seller.name};
  footer.removeAll(QString());
  return pourOntoPages(strips, paper, footer.join(" · "));
}

}  // namespace weft::report

#include "model/quote/wording.h"

#include <cmath>

#include "model/core/format.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "model/core/whole_units.h"

namespace weft {
namespace {

/// Options too, since the notes explain their marks as well.
bool hasLine(const Quote& quote, bool QuoteLine::*trait) {
  return std::ranges::any_of(quote.phases, [&](const QuotePhase& phase) {
    return std::ranges::any_of(phase.groups, [&](const QuoteGroup& group) {
      return std::ranges::any_of(group.lines, trait);
    });
  });
}

QString estimateNote(const Quote& quote) {
  const QuoteTotals& totals = quote.totals;
  const bool marksOption = hasLine(quote, &QuoteLine::isEstimate) ||
                           std::ranges::any_of(quote.alternatives, [](const QuoteSum& other) {
                             return other.estimated.cents() > 0;
                           });
  if (totals.estimated.cents() == 0)
    return marksOption
               ? Tr::tr("Options marked ≈ rest on budget prices, which we confirm before an order.")
               : QString();
  if (totals.estimated == totals.net)
    return Tr::tr("All prices are budget prices (≈), which we confirm before an order.");
  return Tr::tr(
             "Prices marked ≈ are budget prices, which we confirm before an order. They make "
             "up %1 of the net total.")
      .arg(formatMoneyExact(totals.estimated));
}

/// A lead time for some of the goods must not read as one for all.
QStringList leadTimeCondition(const Quote& quote) {
  int weeks = 0;
  bool isKnownForAll = true;
  for (const QuoteLine* line : quote.linesInTotal()) {
    weeks = std::max(weeks, line->leadWeeks.value_or(0));
    isKnownForAll &= line->leadWeeks || !line->isHardware;
  }
  if (weeks <= 1) return {};
  return {(isKnownForAll
               ? Tr::tr("The longest lead time that our suppliers state is %1 weeks.")
               : Tr::tr("The lead times known so far are up to %1 weeks. We confirm those "
                        "of the other goods before an order."))
              .arg(weeks)};
}

/// The user's own lines are all in the first phase.
QString laterPhasesNote(const Quote& quote) {
  QStringList items;
  for (const QuoteLine* line : quote.linesInTotal()) {
    if (line->isOwn) items << line->number;
  }
  if (items.isEmpty() || quote.phases.back().isInTotal) return {};
  return Tr::tr("These items cover the first phase only: %1.").arg(items.join(", "));
}

QString issueTitle(const SentQuote& sent) {
  return sent.revision == 0 ? Tr::tr("the quotation of %1").arg(formatDay(sent.date))
                            : Tr::tr("revision %1 of %2")
                                  .arg(QString::number(sent.revision), formatDay(sent.date));
}

QString fromTo(const QuoteChange& change, const std::function<QString(const SentLine&)>& figure) {
  QString now = figure(change.line());
  if (!change.before || figure(*change.before) == now) return now;
  return figure(*change.before) + " → " + now;
}

}  // namespace

QString formatDay(QDate date) {
  return textLocale().toString(date, Tr::tr("d MMMM yyyy"));
}

QString formatAmount(Money money) {
  return (money.cents() < 0 ? "−" : "") +
         textLocale().toString(std::abs(money.amount()), 'f', decimalsOf(money));
}

std::vector<std::pair<QString, QString>> factsOf(const Quote& quote) {
  return {{Tr::tr("Quotation no."), quote.reference()},
          {Tr::tr("Date"), formatDay(quote.date)},
          {Tr::tr("Valid until"), formatDay(quote.validUntil)},
          {Tr::tr("Currency"), quote.currency.code()}};
}

QString scopeOf(const Quote& quote) {
  const QString first = formatCount(quote.phases.front().gpus);
  const QString last = formatCount(quote.phases.back().gpus);
  QStringList sentences;
  if (quote.phases.front().gpus > 0)
    sentences << (quote.holdsServers
                      ? Tr::tr(
                            "We offer a cluster of %1 accelerators, with its servers and networks.")
                      : Tr::tr("We offer the networks for a cluster of %1 accelerators."))
                     .arg(quote.phases.back().isInTotal ? last : first);
  if (quote.phases.size() > 1)
    sentences << (quote.phases.back().isInTotal
                      ? Tr::tr("It is built in %1 phases, the first with %2 accelerators.")
                            .arg(QString::number(quote.phases.size()), first)
                      : Tr::tr("Its growth to %1 is offered as an option.").arg(last));
  if (!quote.variant.isEmpty())
    sentences << Tr::tr("This quotation is for design “%1”.").arg(quote.variant);
  return withoutChineseGaps(sentences.join(' '));
}

QString phaseTitle(const QuotePhase& phase) {
  return (phase.number == 1 ? Tr::tr("Phase %1: %2 accelerators")
                            : Tr::tr("Phase %1: growth to %2 accelerators"))
      .arg(QString::number(phase.number), formatCount(phase.gpus));
}

QString alternativeTitle(const QuoteAlternative& alternative) {
  return Tr::tr("Design “%1” instead").arg(alternative.variant);
}

QString withUnpriced(const QString& title, const QuoteSum& sum) {
  if (sum.unpricedLines == 0 || sum.pricedLines == 0) return title;
  return Tr::tr("%1 (plus lines on request: %2)").arg(title, formatCount(sum.unpricedLines));
}

QString totalTitle(const Quote& quote) {
  if (quote.totals.unpricedLines > 0)
    return quote.taxRate > 0 ? Tr::tr("Priced lines, with tax")
                             : Tr::tr("Total of the priced lines");
  return quote.taxRate > 0 ? Tr::tr("Total with tax") : Tr::tr("Total before tax");
}

QString onRequest() {
  return Tr::tr("on request");
}

QStringList notesOnTotal(const Quote& quote) {
  QStringList notes{estimateNote(quote)};
  if (quote.totals.unpricedLines > 0)
    notes << Tr::tr("Lines priced on request, which come on top of the total: %1.")
                 .arg(formatCount(quote.totals.unpricedLines));
  if (!quote.holdsServers)
    notes << Tr::tr("The servers and storage nodes are not part of this quotation.");
  notes.removeAll(QString());
  return notes;
}

QStringList priceNotes(const Quote& quote) {
  QStringList notes = notesOnTotal(quote);
  if (hasLine(quote, &QuoteLine::isStandIn))
    notes << Tr::tr(
        "Goods without an ordering code are offered by their description; we name the "
        "part before an order.");
  notes << laterPhasesNote(quote);
  notes.removeAll(QString());
  return notes;
}

QStringList conditionsOf(const Quote& quote) {
  QStringList conditions{
      Tr::tr("This quotation is valid until %1.").arg(formatDay(quote.validUntil))};
  conditions << (quote.taxRate > 0
                     ? Tr::tr("Prices are in %1. Unit prices and options are before tax.")
                     : Tr::tr("Prices are in %1, before any tax or duty."))
                    .arg(quote.currency.code());
  if (!quote.payment.isEmpty()) conditions << Tr::tr("Payment: %1").arg(quote.payment);
  if (!quote.delivery.isEmpty()) conditions << Tr::tr("Delivery: %1").arg(quote.delivery);
  return conditions + leadTimeCondition(quote) + quote.terms;
}

QString revisionTitle(const QuoteRevision& revision) {
  return Tr::tr("Changes since %1").arg(issueTitle(revision.previous));
}

QString revisionSummary(const Quote& quote) {
  const QuoteRevision& revision = quote.revised.value();
  const Money before = revision.previous.net;
  const Money now = quote.totals.net;
  QString text = Tr::tr("The net total was %1, and is now %2.")
                     .arg(formatMoneyExact(before), formatMoneyExact(now));
  if (before == now) {
    text = Tr::tr("The net total is unchanged.");
  } else if (before.currency() == now.currency()) {
    text = (now > before ? Tr::tr("The net total rises by %1, from %2 to %3.")
                         : Tr::tr("The net total falls by %1, from %2 to %3."))
               .arg(formatMoneyExact(now > before ? now - before : before - now),
                    formatMoneyExact(before), formatMoneyExact(now));
  }
  if (revision.changesTerms)
    text += ' ' + Tr::tr("The terms have changed; those of this revision apply.");
  return text;
}

QString changeTitle(const QuoteChange& change) {
  if (!change.line().isInTotal) {
    if (!change.before) return Tr::tr("New option");
    return change.after ? Tr::tr("Option changed") : Tr::tr("Option removed");
  }
  if (!change.before) return Tr::tr("Line added");
  return change.after ? Tr::tr("Line changed") : Tr::tr("Line removed");
}

QString changedGoods(const QuoteChange& change) {
  const SentLine& line = change.line();
  return line.code.isEmpty() ? line.description : line.description + " (" + line.code + ')';
}

QString changedQuantity(const QuoteChange& change) {
  return fromTo(change, [](const SentLine& line) { return formatCount(line.quantity); });
}

QString changedPrice(const QuoteChange& change, Currency ofQuote) {
  return fromTo(change, [&](const SentLine& line) {
    if (!line.unitPrice) return onRequest();
    return line.unitPrice->currency() == ofQuote ? formatAmount(*line.unitPrice)
                                                 : formatMoneyExact(*line.unitPrice);
  });
}

QStringList openPointsOf(const Quote& quote, QDate today) {
  QStringList points;
  const QuoteTotals& totals = quote.totals;
  if (quote.hasDesignErrors) points << Tr::tr("A design that this quote offers has open errors.");
  if (totals.unpricedLines > 0)
    points << Tr::tr("Lines without a price, which the total leaves out: %1.")
                  .arg(formatCount(totals.unpricedLines));
  if (totals.estimated.cents() > 0)
    points << Tr::tr("%1 of the total rests on estimated prices.")
                  .arg(formatPercent(totals.estimated.amount() / totals.net.amount()));
  if (quote.seller.name.isEmpty()) points << Tr::tr("Your firm is not named.");
  if (quote.buyer.name.isEmpty()) points << Tr::tr("The customer is not named.");
  const QString earlierBuyer = quote.revised ? quote.revised->previous.customer : QString();
  if (!earlierBuyer.isEmpty() && earlierBuyer != quote.buyer.name)
    points
        << Tr::tr(
               "This quote shows what %1 was offered. For another customer, give it a new number.")
               .arg(earlierBuyer);
  if (quote.payment.isEmpty() && quote.terms.isEmpty())
    points << Tr::tr("There are no terms of payment.");
  if (quote.validUntil < today)
    points
        << Tr::tr("The quote expired on %1. Give it a new date.").arg(formatDay(quote.validUntil));
  return points;
}

}  // namespace weft

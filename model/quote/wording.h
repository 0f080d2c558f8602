#pragma once

#include "model/quote/quote.h"

/// The sentences and titles that every form of a quote shares.
namespace weft {

QString formatDay(QDate date);
/// Exact, without the currency.
QString formatAmount(Money money);
/// The number, the date, the last valid day and the currency, each with its label.
std::vector<std::pair<QString, QString>> factsOf(const Quote& quote);
/// What is offered, in a sentence.
QString scopeOf(const Quote& quote);
QString phaseTitle(const QuotePhase& phase);
QString alternativeTitle(const QuoteAlternative& alternative);
/// Adds how many lines the sum leaves out, if any.
QString withUnpriced(const QString& title, const QuoteSum& sum);
/// It says so where lines without a price are left out.
QString totalTitle(const Quote& quote);
/// In place of a price that is missing.
QString onRequest();

/// What in it is estimated, missing or left out.
QStringList notesOnTotal(const Quote& quote);
/// The same, and how to read single lines.
QStringList priceNotes(const Quote& quote);
/// Validity, payment, delivery, and then the user's other terms.
QStringList conditionsOf(const Quote& quote);

QString revisionTitle(const QuoteRevision& revision);
/// How the total has moved. The quote must be a revised one.
QString revisionSummary(const Quote& quote);
QString changeTitle(const QuoteChange& change);
QString changedGoods(const QuoteChange& change);
/// As in "8 → 12", or one figure where it has not changed.
QString changedQuantity(const QuoteChange& change);
QString changedPrice(const QuoteChange& change, Currency ofQuote);

/// For the user and not for the customer: what to mend before it is sent.
QStringList openPointsOf(const Quote& quote, QDate today = QDate::currentDate());

}  // namespace weft

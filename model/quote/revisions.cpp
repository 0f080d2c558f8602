#include "model/quote/revisions.h"

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/quote/wording.h"

namespace weft {
namespace {

/// The same in every language.
QString termsOf(const Quote& quote) {
  return (QStringList{quote.seller.name, quote.buyer.name,
                      QString::number(quote.date.daysTo(quote.validUntil)),
                      QString::number(quote.taxRate), quote.payment, quote.delivery} +
          quote.terms)
      .join('\n');
}

/// One line for each part in the total, over all its phases, and one for each option.
SentQuote snapshotOf(const Quote& quote) {
  SentQuote sent{.number = quote.number,
                 .revision = quote.revision,
                 .date = quote.date,
                 .customer = quote.buyer.name,
                 .terms = termsOf(quote),
                 .net = quote.totals.net,
                 .tax = quote.totals.tax};
  for (const QuoteLine* line : quote.linesInTotal()) {
    const auto known = std::ranges::find(sent.lines, line->key, &SentLine::key);
    if (known != sent.lines.end()) {
      known->quantity += line->quantity;
    } else {
      sent.lines.push_back(
          {line->key, line->code,
           line->isSpare ? Tr::tr("Spare: %1").arg(line->description) : line->description,
           line->quantity, line->unitPrice});
    }
  }
  for (const QuoteLine& line : quote.optionalLines.lines) {
    sent.lines.push_back(
        {"option:" + line.key, {}, line.description, line.quantity, line.unitPrice, false});
  }
  for (const QuotePhase& phase : quote.phases) {
    if (phase.isInTotal) continue;
    sent.lines.push_back({QString("phase:%1:%2").arg(phase.number).arg(phase.gpus),
                          {},
                          phaseTitle(phase),
                          1,
                          phase.amount(),
                          false});
  }
  for (const QuoteAlternative& other : quote.alternatives)
    sent.lines.push_back(
        {"variant:" + other.variant, {}, alternativeTitle(other), 1, other.amount(), false});
  return sent;
}

QuoteRevision revisionBetween(const SentQuote& before, const SentQuote& after) {
  QuoteRevision revision{.previous = before, .changesTerms = before.terms != after.terms};
  for (const SentLine& line : after.lines) {
    const auto old = std::ranges::find(before.lines, line.key, &SentLine::key);
    if (old == before.lines.end()) {
      revision.changes.push_back({std::nullopt, line});
    } else if (old->quantity != line.quantity || old->unitPrice != line.unitPrice ||
               old->code != line.code) {
      revision.changes.push_back({*old, line});
    }
  }
  for (const SentLine& old : before.lines) {
    if (std::ranges::count(after.lines, old.key, &SentLine::key) == 0)
      revision.changes.push_back({old, std::nullopt});
  }
  // Where nothing else differs, a new date has moved the last valid day.
  revision.changesTerms |= revision.changes.empty();
  std::ranges::stable_sort(revision.changes, {},
                           [](const QuoteChange& change) { return !change.line().isInTotal; });
  return revision;
}

}  // namespace

std::optional<Money> QuoteChange::effect() const {
  const auto amountOf = [](const std::optional<SentLine>& side) {
    return side && side->unitPrice ? std::optional(*side->unitPrice * side->quantity)
                                   : std::nullopt;
  };
  const std::optional<Money> was = amountOf(before);
  const std::optional<Money> is = amountOf(after);
  if (!line().isInTotal || (!was && !is) || (was && is && was->currency() != is->currency()))
    return std::nullopt;
  // A line without a price was in neither total.
  if (!was) return is;
  return is ? *is - *was : *was * -1;
}

const SentQuote* placeAmongSent(Quote& quote, const std::vector<SentQuote>& sent,
                                bool isDateStated) {
  std::vector<const SentQuote*> earlier;
  for (const SentQuote& one : sent) {
    if (one.number == quote.number) earlier.push_back(&one);
  }
  if (earlier.empty()) return nullptr;
  const SentQuote now = snapshotOf(quote);
  const SentQuote& last = *earlier.back();
  QuoteRevision revision = revisionBetween(last, now);
  quote.isSent = revision.changes.empty() && last.terms == now.terms &&
                 (!isDateStated || last.date == now.date);
  quote.revision = last.revision + (quote.isSent ? 0 : 1);
  if (!quote.isSent) {
    quote.revised = std::move(revision);
    return nullptr;
  }
  if (earlier.size() > 1) quote.revised = revisionBetween(*earlier[earlier.size() - 2], now);
  return &last;
}

void markAsSent(Project& project, const Quote& quote) {
  if (!quote.isSent) project.sentQuotes.push_back(snapshotOf(quote));
}

void markAsUnsent(Project& project) {
  if (project.sentQuotes.empty()) throw InputError(Tr::tr("No quote is marked as sent."));
  project.sentQuotes.pop_back();
}

}  // namespace weft

#include "model/quote/quote.h"

#include <cmath>

#include <QCryptographicHash>
#include <QtEndian>

#include "model/core/integers.h"
#include "model/core/language.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/quote_settings.h"
#include "model/core/settings/report_settings.h"
#include "model/core/tr.h"
#include "model/core/whole_units.h"
#include "model/design/pricing.h"
#include "model/io/writers/exported.h"
#include "model/io/writers/names.h"
#include "model/quote/purchases.h"
#include "model/quote/revisions.h"

namespace weft {
namespace {

constexpr qint64 taxRateSteps = 1'000'000;

struct Offer {
  std::vector<QuotePhase> phases;
  QuoteSum total;
  bool hasErrors = false;
};

Offer offerOf(const std::vector<GrowthPhase>& purchases, const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  Offer offer;
  for (const GrowthPhase& bought : purchases) {
    QuotePhase& phase = offer.phases.emplace_back();
    phase.number = countOf(offer.phases);
    phase.gpus = bought.gpus;
    phase.isInTotal = phase.number == 1 || settings.get(setting::quotePhases) == QuotedPhases::All;
    phase.groups = quoteGroupsOf(bought.purchases, scenario);
    for (const QuoteGroup& group : phase.groups) phase += group;
    if (!phase.isInTotal) continue;
    offer.total += phase;
    offer.hasErrors |= !bought.errors.empty();
  }
  return offer;
}

/// In the order of the document: the total's lines, the optional items, the later phases.
void numberLines(Quote& quote) {
  int groups = 0;
  const auto number = [&](QuoteGroup& group) {
    if (group.lines.empty()) return;
    group.number = ++groups;
    for (int i = 0; i < countOf(group.lines); ++i)
      group.lines[i].number = QString("%1.%2").arg(groups).arg(i + 1);
  };
  for (QuotePhase& phase : quote.phases) {
    if (phase.isInTotal) std::ranges::for_each(phase.groups, number);
  }
  number(quote.optionalLines);
  for (QuotePhase& phase : quote.phases) {
    if (!phase.isInTotal) std::ranges::for_each(phase.groups, number);
  }
}

/// Not from the date, so that a quote exported today and marked as sent tomorrow keeps it.
QString numberFor(const Project& project, const Quote& quote) {
  if (const auto typed = project.shared.find(setting::quoteNumber)) return typed->simplified();
  const std::vector<SentQuote>& sent = project.sentQuotes;
  const auto last =
      std::ranges::find(sent.rbegin(), sent.rend(), quote.buyer.name, &SentQuote::customer);
  if (last != sent.rend()) return last->number;
  const QStringList deal{project.shared.get(setting::name), quote.buyer.name,
                         QString::number(quote.phases.front().gpus)};
  const QByteArray hash =
      QCryptographicHash::hash(deal.join('\n').toUtf8(), QCryptographicHash::Sha256);
  return QString("Q-%1").arg(100'000 + qFromBigEndian<quint32>(hash.constData()) % 900'000);
}

Quote partiesAndTerms(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  Quote quote{
      .seller = {settings.find(setting::firm).value_or(settings.get(setting::author)).simplified(),
                 settings.get(setting::firmAddress)},
      .buyer = {settings.get(setting::customer).simplified(),
                settings.get(setting::customerAddress)},
      .logoPng = scenario.logoPng,
      .subject = projectTitle(settings).simplified(),
      .currency = projectCurrency(settings),
      .taxRate = std::round(settings.get(setting::tax) * taxRateSteps) / taxRateSteps,
      .taxName = settings.get(setting::taxName).simplified(),
      .payment = settings.get(setting::paymentTerms).simplified(),
      .delivery = settings.get(setting::deliveryTerms).simplified(),
      .holdsServers = settings.get(setting::quoteServers)};
  for (const QString& term : settings.get(setting::quoteTerms).split('\n')) {
    if (!term.simplified().isEmpty()) quote.terms << term.simplified();
  }
  return quote;
}

}  // namespace

std::optional<Money> QuoteLine::amount() const {
  return unitPrice ? std::optional(*unitPrice * quantity) : std::nullopt;
}

void QuoteSum::add(const QuoteLine& line) {
  ++(line.unitPrice ? pricedLines : unpricedLines);
  if (!line.unitPrice) return;
  net += *line.unitPrice * line.quantity;
  estimated += *line.unitPrice * (line.isEstimate ? line.quantity : 0);
}

QuoteSum& QuoteSum::operator+=(const QuoteSum& other) {
  if (other.pricedLines > 0) {
    net += other.net;
    estimated += other.estimated;
  }
  pricedLines += other.pricedLines;
  unpricedLines += other.unpricedLines;
  return *this;
}

std::optional<Money> QuoteSum::amount() const {
  return pricedLines > 0 ? std::optional(net) : std::nullopt;
}

QString Quote::reference() const {
  return revision == 0 ? number : Tr::tr("%1, revision %2").arg(number, QString::number(revision));
}

QString Quote::taxLabel() const {
  return (taxName.isEmpty() ? Tr::tr("Tax") : taxName) + ' ' +
         textLocale().toString(taxRate * 100, 'g', 7) + '%';
}

std::vector<const QuoteLine*> Quote::linesInTotal() const {
  std::vector<const QuoteLine*> lines;
  for (const QuotePhase& phase : phases) {
    if (!phase.isInTotal) continue;
    for (const QuoteGroup& group : phase.groups) {
      for (const QuoteLine& line : group.lines) lines.push_back(&line);
    }
  }
  return lines;
}

std::optional<Money> differenceOf(const QuoteAlternative& alternative, const Quote& quote) {
  if (!alternative.amount() || !quote.totals.amount()) return std::nullopt;
  return alternative.net - quote.totals.net;
}

Money taxOn(Money net, double rate) {
  const qint64 steps = std::llround(rate * taxRateSteps);
  const qint64 unit = decimalsOf(net.currency()) == 0 ? 100 : 1;
  const qint64 divisor = taxRateSteps * unit;
  const qint64 units =
      net.cents() / divisor * steps + (net.cents() % divisor * steps + divisor / 2) / divisor;
  return Money(units * unit, net.currency());
}

Quote buildQuote(const Project& project, int variant, const CancelToken& cancel,
                 const KnownInventory& known, QDate today) {
  const Scenario scenario = project.scenario(variant);
  const Settings& settings = scenario.settings;
  Quote quote = partiesAndTerms(scenario);
  if (project.variants.size() > 1) quote.variant = project.variants[variant].name;
  Offer offer = offerOf(purchasesOf(project, variant, cancel, known), scenario);
  if (offer.phases.front().groups.empty())
    throw NotApplicable(Tr::tr("There is nothing to quote. Draw or size a design first."));
  quote.phases = std::move(offer.phases);
  quote.hasDesignErrors = offer.hasErrors;
  quote.optionalLines = optionalLinesOf(scenario);
  numberLines(quote);
  quote.totals.net = quote.totals.estimated = Money(0, quote.currency);
  quote.totals += offer.total;
  quote.totals.tax = taxOn(quote.totals.net, quote.taxRate);
  quote.totals.gross = quote.totals.net + quote.totals.tax;

  for (int other = 0; other < countOf(project.variants); ++other) {
    if (other == variant || !settings.get(setting::quoteAlternatives)) continue;
    const Offer alternative = offerOf(purchasesOf(project, other, cancel, known), scenario);
    if (alternative.phases.front().groups.empty()) continue;
    quote.alternatives.push_back({alternative.total, project.variants[other].name});
    quote.hasDesignErrors |= alternative.hasErrors;
  }

  quote.number = numberFor(project, quote);
  const int validDays = settings.get(setting::quoteValidDays);
  const auto dateBy = [&](QDate day) {
    quote.date = settings.isSet(setting::quoteDate) ? settings.get(setting::quoteDate).date : day;
    quote.validUntil = quote.date.addDays(validDays);
  };
  dateBy(today);
  if (const SentQuote* same =
          placeAmongSent(quote, project.sentQuotes, settings.isSet(setting::quoteDate)))
    dateBy(same->date);
  return quote;
}

}  // namespace weft

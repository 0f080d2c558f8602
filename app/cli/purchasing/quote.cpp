#include "model/quote/quote.h"

#include "app/cli/options.h"
#include "app/cli/project_edit.h"
#include "model/core/format.h"
#include "model/quote/revisions.h"
#include "model/quote/typed_prices.h"
#include "model/quote/wording.h"
#include "views/report/logo.h"
#include "views/report/quote/quote_documents.h"
#include "views/results/quote/offer_results.h"

namespace weft::cli {
namespace {

/// What is not stated stays as it was.
void storeOwnLine(const Invocation& call, Scenario& scenario) {
  if (call.values("line").size() > 1) throw InputError(Tr::tr("Give one --line at a time."));
  const QString name = call.value("line").simplified();
  const std::vector<OwnLine> lines = ownLinesOf(scenario);
  const auto old = std::ranges::find(lines, name, &OwnLine::name);
  OwnLine line = old != lines.end() ? *old : OwnLine{name};
  if (call.has("price")) line.sellingPrice = typedAmount(call.value("price"));
  if (call.has("quantity")) line.quantity = countOption(call, "quantity", 1, 1'000'000);
  if (call.has("optional") || call.has("in-total")) line.isOptional = call.has("optional");
  setOwnLine(scenario, line, old != lines.end() ? name : QString());
}

void changeQuote(const Invocation& call, Project& project) {
  const int variant = call.variantOf(project);
  Scenario scenario = project.scenario(variant);
  for (const QString& name : call.values("remove-line")) removeOwnLine(scenario, name.simplified());
  if (call.has("line")) storeOwnLine(call, scenario);
  if (call.has("logo"))
    scenario.logoPng =
        call.value("logo").isEmpty() ? QByteArray() : report::readLogo(call.value("logo"));
  project.store(variant, scenario);
  if (call.has("unsent")) markAsUnsent(project);
  if (!call.has("sent")) return;
  const report::Source source(project, variant);
  const LanguageScope asItWasSent(source.language());
  markAsSent(project, report::quoteOf(source));
}

Section quoteForPeople(const Quote& quote) {
  Table facts{.columns = {Column(), Column()}};
  for (const auto& [label, value] : factsOf(quote)) facts.add({label, value});
  if (!quote.buyer.name.isEmpty()) facts.add({Tr::tr("Offered to"), quote.buyer.name});
  if (!quote.seller.name.isEmpty()) facts.add({Tr::tr("Offered by"), quote.seller.name});
  Section section{.items = {facts, Paragraph{scopeOf(quote)}}};
  section.addAll(offerLines(quote));
  Table summary = offerSummary(quote);
  const Money total = quote.totals.gross;
  summary.addTotal(
      {totalTitle(quote),
       Value::exact(total).shownAs(quote.totals.amount() ? formatMoneyExact(total) : onRequest())});
  section.add(summary);
  section.addAll(offerOptions(quote));
  section.addAll(offerChanges(quote));
  section.add(Bullets{priceNotes(quote) + conditionsOf(quote)});
  if (quote.isSent) section.add(Paragraph{Tr::tr("This quote is marked as sent.")});
  return section;
}

Answer runQuote(const Invocation& call) {
  const auto hasAny = [&](const QStringList& options) {
    return std::ranges::any_of(options, [&](const QString& option) { return call.has(option); });
  };
  if (!call.has("line") && hasAny({"price", "quantity", "optional", "in-total"}))
    throw InputError(Tr::tr("--price, --quantity, --optional and --in-total need --line."));
  if (hasAny({"line", "remove-line", "logo", "sent", "unsent"}))
    editWholeProject(call, [&](Project& project) { changeQuote(call, project); });
  const Project project = call.project();
  const report::Source source(project, call.variantOf(project));
  const Quote quote = report::quoteOf(source);
  Answer answer{asJson(offerFields(quote)), asText(quoteForPeople(quote))};
  const QStringList points = report::pointsBeforeSending(quote, source);
  answer.json["open_points"] = QJsonArray::fromStringList(points);
  if (!points.isEmpty())
    answer.text +=
        '\n' + asText(Section{.items = {Heading{Tr::tr("Before you send it")}, Bullets{points}}});
  return answer;
}

const Registration quoteCommand([] {
  return Command{
      "quote",
      Tr::tr("Show the quote, add lines of your own to it, or mark it as sent."),
      {"PROJECT"},
      {{"line", Tr::tr("Add or change a line of your own, such as installation."), "NAME"},
       {"price", Tr::tr("What the customer pays for one, in the project's currency."), "AMOUNT"},
       {"quantity", Tr::tr("The line's quantity; 1 by default."), "N"},
       {"optional", Tr::tr("Offer the line as an option, outside the total.")},
       {"in-total", Tr::tr("Put an optional line into the total.")},
       {"remove-line", Tr::tr("Remove a line of your own."), "NAME"},
       {"logo", Tr::tr("Keep a PNG, JPEG or SVG in the project as its logo."), "FILE"},
       {"sent", Tr::tr("Mark the quote as sent. The next one lists what changed since.")},
       {"unsent", Tr::tr("Take back the last such mark.")}},
      runQuote};
});

}  // namespace
}  // namespace weft::cli

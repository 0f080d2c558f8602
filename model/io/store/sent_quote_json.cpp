#include "model/io/store/sent_quote_json.h"

#include "model/catalog/price_list.h"
#include "model/core/tr.h"

namespace weft {
namespace {

constexpr double highestSentAmount = 1e15;

SentLine sentLineFromJson(const JsonReader& json, Currency currency) {
  SentLine line{.key = json.text("key"),
                .code = json.textOr("code"),
                .description = json.textOr("description"),
                .quantity = json.integer("quantity", 1, 1'000'000'000),
                .isInTotal = !json.flag("option")};
  if (json.has("price")) {
    const double most = highestSentAmount / static_cast<double>(line.quantity);
    line.unitPrice = Money::fromAmount(json.number("price", 0, most), currency);
  }
  return line;
}

}  // namespace

QJsonObject toJson(const std::vector<SentQuote>& quotes) {
  QJsonArray list;
  for (const SentQuote& quote : quotes) {
    QJsonArray lines;
    for (const SentLine& line : quote.lines) {
      QJsonObject json{
          {"key", line.key}, {"description", line.description}, {"quantity", line.quantity}};
      if (!line.code.isEmpty()) json["code"] = line.code;
      if (line.unitPrice) json["price"] = line.unitPrice->amount();
      if (!line.isInTotal) json["option"] = true;
      lines << json;
    }
    list << QJsonObject{{"number", quote.number},
                        {"revision", quote.revision},
                        {"date", quote.date.toString(Qt::ISODate)},
                        {"customer", quote.customer},
                        {"terms", quote.terms},
                        {"currency", quote.net.currency().code()},
                        {"net", quote.net.amount()},
                        {"tax", quote.tax.amount()},
                        {"lines", lines}};
  }
  return {{"quotes", list}};
}

std::vector<SentQuote> sentQuotesFromJson(const JsonReader& json) {
  std::vector<SentQuote> quotes;
  for (const JsonReader& stored : json.objects("quotes")) {
    const auto currency = currencyFromCode(stored.text("currency"));
    if (!currency) stored.fail("currency", Tr::tr("is no currency code"));
    SentQuote quote{
        .number = stored.text("number"),
        .revision = stored.integer("revision", 0, 1'000'000),
        .date = QDate::fromString(stored.text("date"), Qt::ISODate),
        .customer = stored.textOr("customer"),
        .terms = stored.textOr("terms"),
        .net = Money::fromAmount(stored.number("net", 0, highestSentAmount), *currency),
        .tax = Money::fromAmount(stored.number("tax", 0, highestSentAmount), *currency)};
    if (!quote.date.isValid()) stored.fail("date", Tr::tr("is no date"));
    for (const JsonReader& line : stored.objects("lines"))
      quote.lines.push_back(sentLineFromJson(line, *currency));
    quotes.push_back(std::move(quote));
  }
  return quotes;
}

}  // namespace weft

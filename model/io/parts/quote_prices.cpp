#include "model/io/parts/quote_prices.h"

#include <algorithm>
#include <cmath>

#include <QRegularExpression>

#include "model/catalog/price_list.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/io/sheets/text_file.h"

namespace weft {

using namespace quote_field;

namespace {

QStringList currencySignsIn(const QString& text) {
  static const QRegularExpression sign(
      R"([€£$¥￥₹₩]|[美欧日港]元|(?<!单)元|(?:(?<![A-Za-z])|(?<=\bk))(?:TWD|NZD|MXN|ZAR|ILS|CZK|HUF|MYR|THB|IDR|VND|QAR|USD|EURO?|CNY|RMB|GBP|JPY|CHF|INR|CAD|AUD|SGD|HKD|KRW|AED|SAR|SEK|NOK|DKK|PLN|BRL)(?=S?(?![A-Za-z])))",
      QRegularExpression::CaseInsensitiveOption);
  QStringList signs;
  for (const QRegularExpressionMatch& match : sign.globalMatch(text.left(500)))
    signs << match.captured().toUpper().replace("EURO", "EUR").replace("€", "EUR");
  return signs;
}

/// Quotes round each piece to a cent, and some round their totals.
bool amountsAgree(double a, double b) {
  return std::abs(a - b) <= 0.011 + 0.002 * std::max(a, b);
}

}  // namespace

QuotePrices::QuotePrices(const SheetTable& table, Currency ofProject)
    : table_(table), ofProject_(ofProject) {
  QStringList signs;
  for (const QString& title : table.titles()) signs << currencySignsIn(title);
  for (const SheetRow& row : table.rows()) {
    if (row.cells.size() - row.cells.count(QString()) == 1)
      signs << currencySignsIn(row.cells.back());
  }
  for (const ReadColumn& column : table.reading().account().columns) {
    if (column.meaning.isEmpty() && column.sample.size() <= 4)
      signs << currencySignsIn(column.sample);
  }
  signs.removeDuplicates();
  if (signs.size() == 1) signOfFile_ = signs.front();
  noteDoubtfulColumns(table.reading());
  for (const Field column : moneyFields) {
    if (const double scale = scaleOfHeading(table.heading(column)); scale > 1) {
      table.reading().assume(Tr::tr("The numbers under “%1” are multiplied by %2.")
                                 .arg(excerpt(table.heading(column)), formatNumber(scale)));
    }
  }
}

bool QuotePrices::hasPrices() const {
  return std::ranges::any_of(moneyFields, [&](int column) { return table_.has(column); });
}

bool QuotePrices::hasDiscounts() const {
  return table_.has(Discount) || table_.has(NetPrice) || table_.has(NetTotal) ||
         (table_.has(Price) && plainPriceIsNet());
}

/// A price list has no quantities, and a quote asks what is to be paid.
bool QuotePrices::plainPriceIsNet() const {
  if (table_.has(NetPrice)) return false;
  return table_.has(ListPrice) || table_.has(ListTotal) ||
         (table_.has(quote_field::Quantity) && !table_.has(Discount));
}

void QuotePrices::assume(const SheetRow& row, const QString& what) const {
  table_.reading().assume(Tr::tr("%1: %2").arg(table_.place(row), what));
}

std::optional<Currency> QuotePrices::currencyNamed(const SheetRow& row,
                                                   const QString& typed) const {
  const QString text = typed.normalized(QString::NormalizationForm_KC).remove('.');
  static const QHash<QString, QStringList> signs{{"$", {"USD", "CAD", "AUD", "SGD", "HKD", "NZD"}},
                                                 {"US$", {"USD"}},
                                                 {"C$", {"CAD"}},
                                                 {"A$", {"AUD"}},
                                                 {"S$", {"SGD"}},
                                                 {"HK$", {"HKD"}},
                                                 {"人民币", {"CNY"}},
                                                 {"RP", {"IDR"}},
                                                 {"€", {"EUR"}},
                                                 {"EURO", {"EUR"}},
                                                 {"£", {"GBP"}},
                                                 {"₹", {"INR"}},
                                                 {"₩", {"KRW"}},
                                                 {"元", {"CNY"}},
                                                 {"美元", {"USD"}},
                                                 {"欧元", {"EUR"}},
                                                 {"日元", {"JPY"}},
                                                 {"港元", {"HKD"}},
                                                 {"RMB", {"CNY"}},
                                                 {"CN¥", {"CNY"}}};
  if (text.isEmpty()) return std::nullopt;
  const QStringList meanings =
      text == "¥" ? QStringList{"CNY", "JPY"} : signs.value(text.toUpper(), {text});
  for (const QString& stated : {table_.text(row, CurrencyCode).toUpper(), ofProject_.code()}) {
    if (meanings.contains(stated) && currencyFromCode(stated)) return currencyFromCode(stated);
  }
  const auto currency = currencyFromCode(meanings.front());
  if (!currency || meanings.contains("JPY") != (meanings.front() == "JPY"))
    table_.fail(
        row, Tr::tr("“%1” names no one currency. Write a code such as CNY in a column “currency”.")
                 .arg(excerpt(text)));
  return currency;
}

/// The cells' own signs, else the row's currency, the headings', the file's or the project's.
Currency QuotePrices::currencyOf(const SheetRow& row) const {
  std::optional<Currency> stated = currencyNamed(row, table_.text(row, CurrencyCode));
  const bool isOfRow = stated.has_value();
  for (const Field column : moneyFields) {
    const auto cell = table_.measure(row, column);
    if (!cell) continue;
    auto own = currencyNamed(row, cell->unit);
    if (!own && !isOfRow)
      own = currencyNamed(row, currencySignsIn(table_.heading(column)).value(0));
    if (own && stated && own != stated) {
      table_.fail(
          row,
          Tr::tr("the price is in %1, but the currency says %2.").arg(own->code(), stated->code()));
    }
    if (own) stated = own;
  }
  if (stated) return *stated;
  const std::optional<Currency> ofFile = currencyNamed(row, signOfFile_);
  table_.reading().assume(
      ofFile ? Tr::tr("Prices without a currency are taken in %1, which the file names elsewhere.")
                   .arg(ofFile->code())
             : Tr::tr("Prices without a currency are taken in the project's, %1.")
                   .arg(ofProject_.code()));
  return ofFile.value_or(ofProject_);
}

std::optional<double> QuotePrices::amountOf(const SheetRow& row, Field column) const {
  const auto amount = table_.measure(row, column);
  if (!amount || amount->value == 0) return std::nullopt;
  if (amount->value < 0 || amount->value > highestPrice)
    table_.fail(row, Tr::tr("“%1” cannot be a price.").arg(excerpt(table_.text(row, column))));
  return amount->value * scaleOfHeading(table_.heading(column));
}

std::optional<double> QuotePrices::quantityOf(const SheetRow& row) const {
  const auto quantity = table_.measure(row, quote_field::Quantity);
  return quantity && quantity->value > 0 ? std::optional(quantity->value) : std::nullopt;
}

/// Nothing where the file does not say. The trade writes C for a hundred, and M for a thousand or
/// for a metre.
std::optional<double> QuotePrices::piecesPriced(const SheetRow& row, Field column) const {
  static const QRegularExpression inHeading(R"((?:per|/)[ _]?(10{1,3})\b)",
                                            QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression inCell(R"(^\D*([1-9]\d{0,5})(?:[.,]0{1,2})?\D*$)");
  static const QRegularExpression thousands(R"([.,](?=000))");
  static const QHash<QString, double> words{{"ea", 1},  {"each", 1},      {"e", 1},
                                            {"pc", 1},  {"pcs", 1},       {"piece", 1},
                                            {"c", 100}, {"hundred", 100}, {"thousand", 1000}};
  if (const QString chosen = table_.chosenUnit(column); !chosen.isEmpty())
    return std::max(1.0, chosen.section(u'-', 1).toDouble());
  const QString cell = table_.text(row, PricedPer).left(40).remove(thousands);
  const auto count = cell.isEmpty() ? inHeading.match(table_.heading(column).remove(thousands))
                                    : inCell.match(cell);
  if (count.hasMatch()) return count.captured(1).toDouble();
  const QString word =
      plainName(cell.isEmpty() ? table_.heading(column).section(u'/', 1) : cell).remove("per");
  if (words.contains(word)) return words[word];
  if (word == u"m" || word == u"ft" || word.startsWith(u"met")) {
    table_.fail(
        row, Tr::tr("a price per “%1” is not that of a piece. Choose the price's unit.").arg(word));
  }
  return std::nullopt;
}

/// From the column for one piece, held against the line's total; or from the total alone.
std::optional<double> QuotePrices::priceOfPiece(const SheetRow& row, Field column,
                                                Field total) const {
  const auto price = amountOf(row, column);
  const auto sum = amountOf(row, total);
  const auto quantity = quantityOf(row);
  if (!price && sum && !quantity)
    table_.fail(row,
                Tr::tr("“%1” is a total, and the row has no quantity.").arg(table_.heading(total)));
  const auto byTotal = sum && quantity ? std::optional(*sum / *quantity) : std::nullopt;
  if (!price) return byTotal;
  std::optional<double> pieces = piecesPriced(row, column);
  for (const double lot : {100.0, 1000.0}) {
    if (!pieces && byTotal && amountsAgree(*price, *byTotal * lot)) pieces = lot;
  }
  if (pieces > 1) {
    assume(row, Tr::tr("“%1” is taken as the price of %2 pieces.")
                    .arg(excerpt(table_.text(row, column)), formatNumber(*pieces)));
  }
  return *price / pieces.value_or(1);
}

QuotedPrice QuotePrices::of(const SheetRow& row) {
  const bool isPlainNet = table_.has(Price) && plainPriceIsNet();
  const bool isPlainList = table_.has(Price) && !isPlainNet && !table_.has(ListPrice);
  // Zero where the row has none.
  double list =
      priceOfPiece(
          row, isPlainList ? Price : ListPrice,
          isPlainList && !table_.has(ListTotal) && !table_.has(NetPrice) ? NetTotal : ListTotal)
          .value_or(0);
  const double net = priceOfPiece(row, isPlainNet ? Price : NetPrice, NetTotal).value_or(0);
  const std::optional<double> discount = shareOf(row, Discount, 1);
  if (list == 0 && net == 0) return {std::nullopt, discount};
  const Currency currency = currencyOf(row);
  const auto inMoney = [&](double amount) {
    if (!(amount <= highestPrice))
      table_.fail(row, Tr::tr("“%1” cannot be a price.").arg(formatNumber(amount)));
    return Money::fromAmount(amount, currency);
  };
  const double quantity = quantityOf(row).value_or(0);
  const double each = quantity > 0 ? amountOf(row, NetTotal).value_or(0) / quantity : 0;
  if (isPlainNet && list == 0 && each > 0 && each < net && !amountsAgree(each, net)) {
    assume(row, Tr::tr("“%1” is less than price times quantity, and is taken as what is paid.")
                    .arg(table_.heading(NetTotal)));
    return {inMoney(net), std::round((1 - each / net) * 1e12) / 1e12};
  }
  // A plain price that makes up the line's total has had its discount.
  const bool isPlainPaid = isPlainList && list > 0 && net > 0 && amountsAgree(list, net);
  if (isPlainPaid) list = 0;
  if (isPlainNet || isPlainList) {
    table_.reading().assume(
        (isPlainNet || isPlainPaid
             ? Tr::tr("“%1” is taken as the net price, so no discount is taken off it again.")
             : Tr::tr("“%1” is taken as the list price, so discounts apply to it."))
            .arg(table_.heading(Price)));
  }
  if (net == 0) return {inMoney(list), discount};
  if (each > 0 && !amountsAgree(net, each)) {
    assume(row, Tr::tr("price times quantity is not “%1”. The price is taken.")
                    .arg(table_.heading(NetTotal)));
  }
  if (list > 0 && list < net)
    assume(row, Tr::tr("the net price is above the list price, and is taken."));
  if (list == 0 && discount < 1) list = net / (1 - discount.value_or(0));
  const Money listed = inMoney(std::max(list, net));
  const double paid = inMoney(net).amount();
  if (listed.cents() == 0) return {std::nullopt, discount};
  if (discount && std::abs(listed.amount() * (1 - *discount) - paid) < 0.005)
    return {listed, discount};
  const double implied = std::round((1 - paid / listed.amount()) * 1e12) / 1e12;
  if (discount && std::abs(implied - *discount) > 0.006) {
    assume(row, Tr::tr("the net price is %1 below the list price, not %2. The net price is taken.")
                    .arg(formatPercent(implied), formatPercent(*discount)));
  }
  return {listed, implied};
}

std::optional<double> QuotePrices::shareOf(const SheetRow& row, quote_field::Field column,
                                           double most) {
  const auto share = table_.measure(row, column);
  if (!share) return std::nullopt;
  if (share->unit.isEmpty() && share->value == 1 && !countsInPercent(column) &&
      table_.chosenUnit(column).isEmpty())
    table_.fail(row, Tr::tr("“1” may mean 1% or 100%. Add the percent sign."));
  // A discount is often written as what it does to the price.
  const bool isWithSign = column == Discount && share->unit == "%" && share->value < 0;
  if (isWithSign)
    table_.reading().assume(Tr::tr("A discount with a minus sign lowers the price too."));
  const double value = isWithSign ? -share->value : share->value;
  const double fraction = share->unit == "%" || countsInPercent(column) ? value / 100 : value;
  if (fraction < 0 || fraction > most || (!share->unit.isEmpty() && share->unit != "%"))
    table_.fail(row, Tr::tr("“%1” under “%2” is no share from 0 to %3%.")
                         .arg(excerpt(table_.text(row, column)), table_.heading(column),
                              QString::number(most * 100)));
  if (share->unit.isEmpty() && fraction > 0 && !countsInPercent(column) &&
      table_.chosenUnit(column).isEmpty()) {
    table_.noteUnit(column, "fraction");
    table_.reading().assume(
        Tr::tr("“%1” is read in fractions, so that 0.25 is 25%.").arg(table_.heading(column)));
  }
  return std::round(fraction * 1e8) / 1e8;
}

bool QuotePrices::countsInPercent(quote_field::Field column) {
  const auto [known, isNew] = isPercentColumn_.try_emplace(column, false);
  if (isNew) {
    const QString chosen = table_.chosenUnit(column);
    known->second =
        !chosen.isEmpty()
            ? chosen == u"%"
            : std::ranges::any_of(table_.rows(), [&](const SheetRow& row) {
                static const QRegularExpression aboveOne(R"(^(?!1(?:[.,]0*)?$)[1-9][\d.,]*$)");
                return table_.text(row, column).contains(aboveOne);
              });
    if (known->second) table_.noteUnit(column, "%");
  }
  return known->second;
}

}  // namespace weft

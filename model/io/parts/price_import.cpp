#include "model/io/parts/price_import.h"

#include <cmath>

#include <QLocale>
#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "model/io/parts/part_matcher.h"
#include "model/io/sheets/sheet_table.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

enum Column {
  PartName,
  Price,
  Description,
  Vendor,
  CurrencyCode,
  Discount,
  Margin,
  Length,
  LeadTime,
  SoldIn,
  NotSoldIn
};

std::vector<ColumnSpec> priceColumns() {
  return {
      {Tr::tr("Part"),
       {"part", "part number", "model", "part id", "part no", "sku", "pn", "mpn", "product", "item",
        "article", "型号"},
       true},
      {Tr::tr("Price"),
       {"list price", "price", "unit price", "list", "msrp", "price usd", "price eur", "price cny",
        "unit cost", "cost", "单价", "目录价"}},
      {Tr::tr("Description"), {"description", "name", "product name"}},
      {Tr::tr("Vendor"), {"vendor", "manufacturer", "brand", "maker"}},
      {Tr::tr("Currency"), {"currency", "curr", "ccy", "币种"}},
      {Tr::tr("Discount"), {"discount", "discount percent", "discount pct", "disc"}},
      {Tr::tr("Margin"), {"margin", "margin percent", "margin pct"}},
      {Tr::tr("Length"), {"length", "length m", "metres", "meters"}},
      {Tr::tr("Lead time"),
       {"lead time", "lead weeks", "lead time weeks", "lead time days", "lead days", "delivery"}},
      {Tr::tr("Sold in"), {"sold in", "countries", "country", "available in"}},
      {Tr::tr("Not sold in"),
       {"not sold in", "excluded countries", "not available in", "unavailable in"}}};
}

class PriceReader {
 public:
  PriceReader(std::vector<Sheet> sheets, const Scenario& scenario)
      : table_(std::move(sheets), priceColumns()),
        catalog_(scenario.catalog),
        matcher_(scenario.catalog),
        currency_(projectCurrency(scenario.settings)) {
    if (std::ranges::none_of(std::array{Price, Discount, Margin, LeadTime, SoldIn, NotSoldIn},
                             [&](int column) { return table_.has(column); }))
      table_.fail(table_.header(),
                  Tr::tr("no column holds a price. Head one of them “list price”."));
  }

  PriceImport read() {
    for (const SheetRow& row : table_.rows()) {
      try {
        readRow(row);
      } catch (const InputError& error) {
        result_.remarks.push_back({row.line, PriceRemarkKind::Unreadable, error.message()});
      }
    }
    for (const auto& [key, offers] : offers_) {
      const PriceEntry& first = offers.front().second;
      if (std::ranges::all_of(offers, [&](const auto& offer) { return offer.second == first; })) {
        result_.entries.push_back(first);
        continue;
      }
      for (const auto& [row, entry] : offers) {
        const SheetRow* other =
            row == offers.front().first ? offers.back().first : offers.front().first;
        remark(*row, PriceRemarkKind::Ambiguous,
               Tr::tr("%1 is also on line %2, and the terms differ. Neither is taken.")
                   .arg(catalog_.at(entry.part).name(), QString::number(other->line)));
      }
    }
    std::ranges::stable_sort(result_.remarks, {}, &PriceRemark::line);
    return result_;
  }

  /// A file says nothing of the columns that it lacks.
  void keepUnstated(PriceEntry& entry, const PriceEntry& old) const {
    if (!table_.has(Price)) entry.listPrice = old.listPrice;
    if (!table_.has(Discount)) entry.discount = old.discount;
    if (!table_.has(Margin)) entry.margin = old.margin;
    if (!table_.has(LeadTime)) entry.leadWeeks = old.leadWeeks;
    if (!table_.has(SoldIn)) entry.soldIn = old.soldIn;
    if (!table_.has(NotSoldIn)) entry.notSoldIn = old.notSoldIn;
  }

 private:
  void remark(const SheetRow& row, PriceRemarkKind kind, const QString& cause) {
    result_.remarks.push_back({row.line, kind, Tr::tr("%1: %2").arg(table_.place(row), cause)});
  }

  void readRow(const SheetRow& row) {
    const QString name = table_.text(row, PartName).isEmpty() ? table_.text(row, Description)
                                                              : table_.text(row, PartName);
    PartMatch match = matcher_.match(name, table_.text(row, Vendor));
    if (match.parts.empty())
      match = matcher_.match(table_.text(row, Description), table_.text(row, Vendor));
    if (match.parts.size() != 1) {
      QStringList names;
      for (const Part* part : match.parts) names << part->id;
      remark(row, names.isEmpty() ? PriceRemarkKind::Unmatched : PriceRemarkKind::Ambiguous,
             names.isEmpty() ? Tr::tr("the catalog has no part “%1”.").arg(excerpt(name))
                             : Tr::tr("“%1” may mean %2. Write one of these ids.")
                                   .arg(excerpt(name), names.join(", ")));
      return;
    }
    const Part& part = *match.parts.front();
    const bool hasLength = part.media && part.kind != PartKind::Transceiver;
    const PriceEntry entry{part.id,
                           hasLength ? lengthOf(row, match.length) : std::nullopt,
                           priceOf(row),
                           shareOf(row, Discount, 1),
                           shareOf(row, Margin, 0.95),
                           weeksOf(row),
                           countriesOf(row, SoldIn),
                           countriesOf(row, NotSoldIn)};
    if (table_.has(Price) && !entry.listPrice)
      remark(row, PriceRemarkKind::Note,
             Tr::tr("%1 has no price here, so it keeps the catalog's.").arg(part.name()));
    if (hasLength && entry.listPrice && !entry.length)
      remark(
          row, PriceRemarkKind::Note,
          Tr::tr("%1 has no length here, so its price holds for every length.").arg(part.name()));
    if (entry != PriceEntry{entry.part, entry.length})
      offers_[{entry.part, entry.length}].emplace_back(&row, entry);
  }

  [[nodiscard]] std::optional<Currency> currencyNamed(const SheetRow& row,
                                                      const QString& typed) const {
    const QString text = typed.normalized(QString::NormalizationForm_KC).remove('.');
    static const QHash<QString, QStringList> signs{
        {"$", {"USD", "CAD", "AUD", "SGD", "HKD", "NZD"}},
        {"US$", {"USD"}},
        {"€", {"EUR"}},
        {"EURO", {"EUR"}},
        {"£", {"GBP"}},
        {"₹", {"INR"}},
        {"₩", {"KRW"}},
        {"元", {"CNY"}},
        {"RMB", {"CNY"}},
        {"CN¥", {"CNY"}}};
    if (text.isEmpty()) return std::nullopt;
    const QStringList meanings =
        text == "¥" ? QStringList{"CNY", "JPY"} : signs.value(text.toUpper(), {text});
    for (const QString& stated : {table_.text(row, CurrencyCode).toUpper(), currency_.code()}) {
      if (meanings.contains(stated) && currencyFromCode(stated)) return currencyFromCode(stated);
    }
    const auto currency = currencyFromCode(meanings.front());
    if (!currency || meanings.contains("JPY") != (meanings.front() == "JPY"))
      table_.fail(
          row,
          Tr::tr("“%1” names no one currency. Write a code such as CNY in a column “currency”.")
              .arg(excerpt(text)));
    return currency;
  }

  /// The cell's own sign, else the row's currency, else the heading's, else the project's.
  [[nodiscard]] std::optional<Money> priceOf(const SheetRow& row) const {
    static const QRegularExpression inHeading(
        R"([€£$¥￥₹₩元]|(?<![A-Za-z])(?:USD|EUR|CNY|RMB|GBP|JPY|CHF|INR|CAD|AUD|SGD|HKD|KRW|AED|SAR|SEK|NOK|DKK|PLN|BRL)(?![A-Za-z]))",
        QRegularExpression::CaseInsensitiveOption);
    const auto price = table_.measure(row, Price);
    if (!price || price->value == 0) return std::nullopt;
    if (price->value < 0 || price->value > 1e10)
      table_.fail(row, Tr::tr("“%1” cannot be a price.").arg(excerpt(table_.text(row, Price))));
    const auto ofCell = currencyNamed(row, price->unit);
    const auto ofRow = currencyNamed(row, table_.text(row, CurrencyCode));
    if (ofCell && ofRow && ofCell != ofRow)
      table_.fail(row, Tr::tr("the price is in %1, but the currency says %2.")
                           .arg(ofCell->code(), ofRow->code()));
    const auto stated = ofCell ? ofCell
                        : ofRow
                            ? ofRow
                            : currencyNamed(row, inHeading.match(table_.heading(Price)).captured());
    return Money::fromAmount(price->value, stated.value_or(currency_));
  }

  /// "25%" and "25" are a quarter, and so is 0.25, as a spreadsheet stores it, unless the column
  /// has larger numbers too.
  [[nodiscard]] std::optional<double> shareOf(const SheetRow& row, Column column, double most) {
    const auto share = table_.measure(row, column);
    if (!share) return std::nullopt;
    if (share->unit.isEmpty() && share->value == 1 && !countsInPercent(column))
      table_.fail(row, Tr::tr("“1” may mean 1% or 100%. Add the percent sign."));
    const double fraction =
        share->unit == "%" || countsInPercent(column) ? share->value / 100 : share->value;
    if (fraction < 0 || fraction > most || (!share->unit.isEmpty() && share->unit != "%"))
      table_.fail(row, Tr::tr("“%1” under “%2” is no share from 0 to %3%.")
                           .arg(excerpt(table_.text(row, column)), table_.heading(column),
                                QString::number(most * 100)));
    return std::round(fraction * 1e8) / 1e8;
  }

  bool countsInPercent(Column column) {
    const auto [known, isNew] = isPercentColumn_.try_emplace(column, false);
    if (isNew) {
      known->second = std::ranges::any_of(table_.rows(), [&](const SheetRow& row) {
        static const QRegularExpression aboveOne(R"(^(?!1(?:[.,]0*)?$)[1-9][\d.,]*$)");
        return table_.text(row, column).contains(aboveOne);
      });
    }
    return known->second;
  }

  [[nodiscard]] std::optional<Metres> lengthOf(const SheetRow& row,
                                               std::optional<Metres> inName) const {
    const auto length = table_.measure(row, Length);
    if (!length) return inName;
    const QString unit = length->unit.toLower();
    if (length->value <= 0 || length->value > 1e6 ||
        !(unit.isEmpty() || unit == "m" || unit.startsWith("met")))
      table_.fail(row,
                  Tr::tr("“%1” is no length in metres.").arg(excerpt(table_.text(row, Length))));
    return Metres(length->value);
  }

  /// Of a range such as "8-12 weeks", the longer end.
  [[nodiscard]] std::optional<int> weeksOf(const SheetRow& row) const {
    static const QRegularExpression range(R"(^\d+\s*[-–]\s*(\d+)\s*(\D*)$)");
    if (plainName(table_.text(row, LeadTime)).endsWith("instock")) return 0;
    const auto ends = range.match(table_.text(row, LeadTime));
    const auto time = ends.hasMatch() ? Measure{ends.captured(1).toDouble(), ends.captured(2)}
                                      : table_.measure(row, LeadTime);
    if (!time) return std::nullopt;
    const QString unit = !time->unit.isEmpty() ? time->unit.toLower()
                         : table_.heading(LeadTime).contains("day", Qt::CaseInsensitive) ? "d"
                                                                                         : "w";
    const double weeks = unit.startsWith('w')    ? time->value
                         : unit.startsWith('d')  ? time->value / 7
                         : unit.startsWith("mo") ? time->value * 52 / 12
                                                 : -1;
    if (weeks < 0 || weeks > 520)
      table_.fail(row, Tr::tr("“%1” is no lead time in days, weeks or months.")
                           .arg(excerpt(table_.text(row, LeadTime))));
    return static_cast<int>(std::ceil(weeks));
  }

  [[nodiscard]] QStringList countriesOf(const SheetRow& row, Column column) const {
    static const QRegularExpression separators(R"([,;/|\s]+)");
    const QString text = table_.text(row, column).toUpper();
    const QStringList unrestricted =
        column == SoldIn ? QStringList{"ALL", "ANY", "WORLDWIDE", "GLOBAL"} : QStringList{"NONE"};
    if (unrestricted.contains(text) || text == "N/A" || text == "-") return {};
    QStringList codes = text.split(separators, Qt::SkipEmptyParts).replaceInStrings("UK", "GB");
    for (const QString& code : codes) {
      if (!isCountryCode(code))
        table_.fail(row, Tr::tr("“%1” is no country code such as DE or CN.").arg(excerpt(code)));
    }
    return codes;
  }

  SheetTable table_;
  const Catalog& catalog_;
  PartMatcher matcher_;
  Currency currency_;
  std::map<Column, bool> isPercentColumn_;
  std::map<std::pair<QString, std::optional<Metres>>,
           std::vector<std::pair<const SheetRow*, PriceEntry>>>
      offers_;
  PriceImport result_;
};

}  // namespace

void PriceImport::applyTo(Scenario& scenario) const {
  for (const PriceEntry& entry : entries) scenario.prices.set(entry);
}

PriceImport readPriceList(std::vector<Sheet> sheets, const Scenario& scenario) {
  PriceReader reader(std::move(sheets), scenario);
  PriceImport result = reader.read();
  for (PriceEntry& entry : result.entries) {
    if (const PriceEntry* old = scenario.prices.find(entry.part, entry.length))
      reader.keepUnstated(entry, *old);
  }
  return result;
}

}  // namespace weft

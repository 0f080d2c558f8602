#include "model/io/parts/price_import.h"

#include <cmath>

#include <QSet>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "model/io/parts/part_matcher.h"
#include "model/io/parts/quote_prices.h"
#include "model/io/parts/quote_terms.h"
#include "model/io/readers/known_formats.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

using namespace quote_field;

class PriceReader {
 public:
  PriceReader(std::vector<Sheet> sheets, const Scenario& scenario)
      : table_(std::move(sheets), quoteColumns()),
        reading_(table_.reading()),
        prices_(table_, projectCurrency(scenario.settings)),
        matcher_(scenario.catalog) {
    if (!table_.has(PartName) && !table_.has(Description))
      table_.fail(table_.header(), Tr::tr("no column names the part. Head one of them “part”."));
    if (!prices_.hasPrices() &&
        std::ranges::none_of(std::array{Discount, Margin, LeadTime, SoldIn, NotSoldIn},
                             [&](int column) { return table_.has(column); }))
      table_.fail(table_.header(),
                  Tr::tr("no column holds a price. Head one of them “list price”."));
    if (!prices_.hasPrices())
      reading_.assume(Tr::tr("No column is read as a price, so the prices stay as they are."));
    // A unit that does not exist is the user's fault, and not that of each row.
    for (int field = 0; field <= NotSoldIn; ++field) std::ignore = table_.chosenUnit(field);
    for (const auto& [name, choice] : reading_.choices().parts.asKeyValueRange()) {
      if (choice.isEmpty()) continue;
      const Part* part = scenario.catalog.find(choice);
      const bool isStated = reading_.statedChoices().parts.contains(name);
      if (part == nullptr && choice != ReadChoices::ownLine) {
        const PartMatch match = matcher_.match(choice, {});
        if (match.parts.size() == 1) part = match.parts.front();
        // A remembered part may be of another project's catalog.
        if (part == nullptr && isStated) part = &scenario.catalog.at(choice);
      }
      if (part != nullptr || choice == ReadChoices::ownLine) chosenParts_[plainName(name)] = part;
    }
  }

  PriceImport read() {
    for (const SheetRow& row : table_.rows()) {
      try {
        readRow(row);
      } catch (const InputError& error) {
        result_.remarks.push_back({row.line, PriceRemarkKind::Unreadable, error.message()});
      }
    }
    for (const auto& [key, offers] : offers_) takeIfAgreed(offers);
    remarkOnUnpriced();
    std::ranges::stable_sort(result_.remarks, {}, &PriceRemark::line);
    // What needs a decision comes first; a vendor's whole list has thousands of other parts.
    for (const PriceRemark& one : result_.remarks) {
      if (one.kind == PriceRemarkKind::Note) reading_.assume(one.message);
      if (one.kind == PriceRemarkKind::Ambiguous || one.kind == PriceRemarkKind::Unreadable)
        reading_.ignore(one.message);
    }
    for (const PriceRemark& one : result_.remarks) {
      if (one.kind == PriceRemarkKind::Unmatched) reading_.ignore(one.message);
    }
    return result_;
  }

  /// A file says nothing of the columns that it lacks, nor a row without a price of the price.
  void keepUnstated(PriceEntry& entry, const PriceEntry& old) const {
    entry.isOptional = old.isOptional;
    if (!entry.listPrice) {
      entry.sellingPrice = old.sellingPrice;
    } else if (old.sellingPrice) {
      reading_.assume(Tr::tr("The file's prices replace those typed for the same parts."));
    }
    if (!prices_.hasDiscounts() || (!entry.listPrice && !entry.discount))
      entry.discount = old.discount;
    if (!entry.listPrice) entry.listPrice = old.listPrice;
    if (!table_.has(Margin)) entry.margin = old.margin;
    if (!table_.has(LeadTime)) entry.leadWeeks = old.leadWeeks;
    if (!table_.has(SoldIn)) entry.soldIn = old.soldIn;
    if (!table_.has(NotSoldIn)) entry.notSoldIn = old.notSoldIn;
  }

 private:
  struct Offer {
    const SheetRow* row = nullptr;
    QString name;
    PriceEntry entry;
    int quantity = 0;  ///< of a line of the user's own
  };
  static constexpr int mostOwnQuantity = 1'000'000;

  void remark(const SheetRow& row, PriceRemarkKind kind, const QString& cause) {
    result_.remarks.push_back({row.line, kind, Tr::tr("%1: %2").arg(table_.place(row), cause)});
  }

  /// A distributor who answers a request leaves many rows empty.
  void remarkOnUnpriced() {
    constexpr std::size_t mostNamed = 5;
    if (unpriced_.size() > mostNamed) {
      remark(*unpriced_.front().row, PriceRemarkKind::Note,
             Tr::tr("this row and %1 more have no price, so none is taken for their parts.")
                 .arg(unpriced_.size() - 1));
      return;
    }
    for (const Offer& one : unpriced_) {
      remark(*one.row, PriceRemarkKind::Note,
             Tr::tr("%1 has no price here, so it keeps the one that it had.").arg(one.name));
    }
  }

  void takeIfAgreed(const std::vector<Offer>& offers) {
    const Offer& first = offers.front();
    if (std::ranges::all_of(offers, [&](const Offer& one) { return one.entry == first.entry; })) {
      int& quantity = result_.entries.emplace_back(first.entry).ownQuantity;
      for (const Offer& one : offers) quantity = std::min(quantity + one.quantity, mostOwnQuantity);
      return;
    }
    for (const Offer& one : offers) {
      remark(
          *one.row, PriceRemarkKind::Ambiguous,
          Tr::tr("%1 is also on line %2, and the terms differ. Neither is taken.")
              .arg(one.name, QString::number((&one == &first ? offers.back() : first).row->line)));
    }
  }

  /// Offers the name to be matched by hand.
  void enterPart(const SheetRow& row, const QString& name, const QString& choice) {
    constexpr int mostOffered = 500;
    if (offered_.contains(plainName(name)) || (choice.isEmpty() && offered_.size() >= mostOffered))
      return;
    offered_ << plainName(name);
    reading_.account().parts.push_back({name, excerpt(table_.text(row, Description)), choice});
  }

  void readRow(const SheetRow& row) {
    QStringList names{table_.text(row, PartName), table_.text(row, OtherCode),
                      table_.text(row, Description)};
    names.removeAll(QString());
    const QString name = names.value(0).left(300);
    PartMatch match;
    QString matched;
    for (const QString& tried : names) {
      if (!match.parts.empty()) break;
      match = matcher_.match(tried, table_.text(row, Vendor));
      matched = tried;
    }
    if (const auto chosen = chosenParts_.constFind(plainName(name));
        chosen != chosenParts_.cend()) {
      enterPart(row, name, *chosen != nullptr ? (*chosen)->id : ReadChoices::ownLine);
      if (*chosen == nullptr) {
        readOwnLine(row, name);
        return;
      }
      match = {{*chosen}, match.length};
    } else if (match.parts.size() == 1 && matched != names.front()) {
      // A support contract, too, may be described by the model that it is for.
      enterPart(row, name, match.parts.front()->id);
      reading_.assume(Tr::tr("The catalog has no “%1”. It is taken as %2, by “%3”.")
                          .arg(excerpt(name), match.parts.front()->name(), excerpt(matched)));
    }
    if (match.parts.size() == 1) {
      readTerms(row, name, match);
      return;
    }
    if (std::ranges::any_of(moneyFields,
                            [&](int column) { return isDeduction(table_.text(row, column)); })) {
      reading_.assume(Tr::tr("%1: the row takes an amount off the whole quote. The parts' prices "
                             "are read without it.")
                          .arg(table_.place(row)));
    }
    if (!name.isEmpty()) enterPart(row, name, {});
    QStringList ids;
    for (const Part* part : match.parts) ids << part->id;
    remark(row, ids.isEmpty() ? PriceRemarkKind::Unmatched : PriceRemarkKind::Ambiguous,
           ids.isEmpty() ? Tr::tr("the catalog has no part “%1”.").arg(excerpt(name))
                         : Tr::tr("“%1” may mean %2. Write one of these ids.")
                               .arg(excerpt(name), ids.join(", ")));
  }

  void readOwnLine(const SheetRow& row, const QString& name) {
    const QuotedPrice price = prices_.of(row);
    const std::optional<double> stated = prices_.quantityOf(row);
    const double quantity = stated.value_or(1);
    if (quantity > mostOwnQuantity || quantity != std::floor(quantity))
      table_.fail(row, Tr::tr("a line of your own takes a whole quantity of up to a million."));
    if (!stated)
      remark(row, PriceRemarkKind::Note, Tr::tr("%1 has no quantity, so one is billed.").arg(name));
    const QString description = excerpt(table_.text(row, Description));
    const PriceEntry entry{
        .part = ownLineId(description.isEmpty() || description == name ? name
                                                                       : name + u' ' + description),
        .listPrice = price.list,
        .discount = price.discount,
        .margin = prices_.shareOf(row, Margin, 0.95)};
    offers_[{entry.part, {}}].push_back({&row, name, entry, static_cast<int>(quantity)});
  }

  void readTerms(const SheetRow& row, const QString& name, const PartMatch& match) {
    const Part& part = *match.parts.front();
    const bool hasLength = part.media && part.kind != PartKind::Transceiver;
    const QuotedPrice price = prices_.of(row);
    const PriceEntry entry{part.id,
                           hasLength ? quotedLength(table_, row, match.length) : std::nullopt,
                           price.list,
                           price.discount,
                           prices_.shareOf(row, Margin, 0.95),
                           quotedWeeks(table_, row),
                           quotedCountries(table_, row, SoldIn),
                           quotedCountries(table_, row, NotSoldIn)};
    if (match.isByOrderingCode) {
      enterPart(row, name, part.id);
      reading_.assume(
          Tr::tr("“%1” is taken as an ordering code of %2.").arg(excerpt(name), part.name()));
    }
    if (prices_.hasPrices() && !entry.listPrice) unpriced_.push_back({&row, part.name()});
    if (hasLength && entry.listPrice && !entry.length)
      remark(
          row, PriceRemarkKind::Note,
          Tr::tr("%1 has no length here, so its price holds for every length.").arg(part.name()));
    if (entry != PriceEntry{entry.part, entry.length})
      offers_[{entry.part, entry.length}].push_back({&row, part.name(), entry});
  }

  SheetTable table_;
  FileReading reading_;
  QuotePrices prices_;
  PartMatcher matcher_;
  QHash<QString, const Part*> chosenParts_;  ///< null for a line of the user's own
  QSet<QString> offered_;
  std::map<std::pair<QString, std::optional<Metres>>, std::vector<Offer>> offers_;
  std::vector<Offer> unpriced_;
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

PriceImport readPriceFile(const QString& path, const Scenario& scenario,
                          const FileReading& reading) {
  const QByteArray bytes = readFileBytes(path, limit::sheetFileBytes);
  return namingKnownFormats(bytes, path, FileUse::Prices, [&] {
    return readPriceList(parseSheets(bytes, path, reading), scenario);
  });
}

}  // namespace weft

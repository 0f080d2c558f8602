#pragma once

#include <map>

#include "model/core/money.h"
#include "model/io/parts/quote_columns.h"

namespace weft {

/// Of one piece. The list price less the discount is what the row asks.
struct QuotedPrice {
  std::optional<Money> list;
  std::optional<double> discount;
};

/// Works out what the money columns of a quote say together. What it assumes goes into the table's
/// account, and a row that makes no sense throws InputError.
class QuotePrices {
 public:
  QuotePrices(const SheetTable& table, Currency ofProject);

  [[nodiscard]] bool hasPrices() const;
  [[nodiscard]] bool hasDiscounts() const;
  QuotedPrice of(const SheetRow& row);
  /// "25%" and "25" are a quarter, and so is 0.25, as a spreadsheet stores it, unless the column
  /// has larger numbers too.
  std::optional<double> shareOf(const SheetRow& row, quote_field::Field column, double most);
  [[nodiscard]] std::optional<double> quantityOf(const SheetRow& row) const;

 private:
  [[nodiscard]] bool plainPriceIsNet() const;
  [[nodiscard]] std::optional<Currency> currencyNamed(const SheetRow& row,
                                                      const QString& typed) const;
  [[nodiscard]] Currency currencyOf(const SheetRow& row) const;
  [[nodiscard]] std::optional<double> amountOf(const SheetRow& row,
                                               quote_field::Field column) const;
  [[nodiscard]] std::optional<double> piecesPriced(const SheetRow& row,
                                                   quote_field::Field column) const;
  [[nodiscard]] std::optional<double> priceOfPiece(const SheetRow& row, quote_field::Field column,
                                                   quote_field::Field total) const;
  void assume(const SheetRow& row, const QString& what) const;
  bool countsInPercent(quote_field::Field column);

  const SheetTable& table_;
  Currency ofProject_;
  QString signOfFile_;  ///< the one currency that its titles, notes and other columns name
  std::map<quote_field::Field, bool> isPercentColumn_;
};

}  // namespace weft

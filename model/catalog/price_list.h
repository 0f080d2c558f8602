#pragma once

#include <optional>
#include <vector>

#include <QStringList>

#include "model/core/money.h"
#include "model/core/quantity.h"

namespace weft {

/// Of one piece in any currency, so that millions of them still fit in Money.
inline constexpr double highestPrice = 1e11;

/// What the user's price list says of one part, or of one length of a cable.
struct PriceEntry {
  QString part;  ///< its id
  std::optional<Metres> length;
  std::optional<Money> listPrice;
  std::optional<double> discount;  ///< a fraction, like `margin`
  std::optional<double> margin;
  std::optional<int> leadWeeks;
  QStringList soldIn;
  QStringList notSoldIn;
  /// Of a line that the user keeps although the catalog lacks its part: see ownLineId().
  int ownQuantity = 0;
  bool isOptional = false;  ///< such a line is only offered in the quote, and is in no total
  /// Typed by the user. It holds whatever the discount and the margin are.
  std::optional<Money> sellingPrice;

  bool operator==(const PriceEntry&) const = default;
};

/// Shared by a project's variants.
struct PriceList {
  std::vector<PriceEntry> entries;

  /// Replaces any entry for the same part and length.
  void set(const PriceEntry& entry);
  [[nodiscard]] const PriceEntry* find(const QString& part, std::optional<Metres> length) const;
  /// Whether the total holds a line of the user's own, which may well be the freight.
  [[nodiscard]] bool billsOwnLines() const;

  bool operator==(const PriceList&) const = default;
};

/// The id under which a line of the user's own is priced and billed.
QString ownLineId(const QString& name);
/// Empty for the id of a part.
QString nameOfOwnLine(const QString& id);

/// Two letters that ISO 3166 knows.
bool isCountryCode(const QString& code);

/// Nothing unless the text is three letters.
std::optional<Currency> currencyFromCode(const QString& code);

}  // namespace weft

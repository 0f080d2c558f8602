#pragma once

#include <optional>
#include <vector>

#include <QStringList>

#include "model/core/money.h"
#include "model/core/quantity.h"

namespace weft {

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

  bool operator==(const PriceEntry&) const = default;
};

/// Shared by a project's variants.
struct PriceList {
  std::vector<PriceEntry> entries;

  /// Replaces any entry for the same part and length.
  void set(const PriceEntry& entry);
  [[nodiscard]] const PriceEntry* find(const QString& part, std::optional<Metres> length) const;

  bool operator==(const PriceList&) const = default;
};

/// Two letters that ISO 3166 knows.
bool isCountryCode(const QString& code);

/// Nothing unless the text is three letters.
std::optional<Currency> currencyFromCode(const QString& code);

}  // namespace weft

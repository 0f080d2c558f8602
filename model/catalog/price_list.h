#pragma once

#include "model/design/scenario.h"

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

QJsonObject toJson(const PriceEntry& entry);

/// Shared by a project's variants.
struct PriceList {
  std::vector<PriceEntry> entries;

  /// Throws InputError if what the project holds is damaged.
  static PriceList of(const Scenario& scenario);
  void storeIn(Scenario& scenario) const;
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

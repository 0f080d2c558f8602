#pragma once

#include <set>

#include <QDate>

#include "model/design/scenario.h"
#include "model/io/sheets/reading.h"

/// What the user keeps between projects. A project gets a copy, so that a later change here never
/// moves a stored quote. The functions that read or write throw InputError.
namespace weft {

enum class FirmData {
  Details,  ///< name, address, logo, tax and terms
  Prices,   ///< the price list, with the currency, rates, discount and margin
  Parts
};
constexpr auto enumNames(FirmData /*unused*/) {
  return std::array{"details", "prices", "parts"};
}
using FirmChoice = std::set<FirmData>;
inline const FirmChoice allFirmData{FirmData::Details, FirmData::Prices, FirmData::Parts};

struct Firm {
  Settings settings;
  QByteArray logoPng;
  PriceList prices;
  QDate pricesKept;
  Catalog parts;

  /// What a project has that can be kept. Its own lines and typed selling prices are the deal's.
  static Firm of(const Scenario& scenario);

  [[nodiscard]] bool has(FirmData data) const;
  [[nodiscard]] bool isEmpty() const;
  /// In words, and without any price.
  [[nodiscard]] QString describe(FirmData data) const;
  [[nodiscard]] QString describe() const;

  /// Details replace those kept; prices and parts are added to them.
  void keep(const Scenario& scenario, const FirmChoice& chosen, QDate today = QDate::currentDate());
  void forget(const FirmChoice& chosen);
  /// A part that the project has already stays as it is.
  void applyTo(Scenario& scenario, const FirmChoice& chosen = allFirmData) const;
  /// As emptyScenario() and sizedScenario(), with all that is kept. The assignments go before it.
  [[nodiscard]] Scenario blank() const;
  [[nodiscard]] Scenario sized(const std::vector<Assignment>& assignments = {},
                               const ReadingSource& files = {}) const;
};

/// In the user's data folder, or where WEFT_FIRM says. Empty if that is "none".
QString firmPath();
/// Empty where nothing is kept.
Firm loadFirm();
void saveFirm(const Firm& firm);

}  // namespace weft

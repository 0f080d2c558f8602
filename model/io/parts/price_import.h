#pragma once

#include "model/catalog/price_list.h"
#include "model/design/scenario.h"
#include "model/io/sheets/sheet.h"

namespace weft {

enum class PriceRemarkKind { Unmatched, Ambiguous, Unreadable, Note };
constexpr auto enumNames(PriceRemarkKind /*unused*/) {
  return std::array{"unmatched", "ambiguous", "unreadable", "note"};
}

/// Every row that is not taken has one, and so has a row that was taken with an assumption.
struct PriceRemark {
  int line = 0;
  PriceRemarkKind kind = PriceRemarkKind::Note;
  QString message;  ///< it names the file and the line
};

struct PriceImport {
  std::vector<PriceEntry> entries;
  std::vector<PriceRemark> remarks;  ///< by line

  /// Adds the entries to the project's price list, in place of any for the same parts.
  void applyTo(Scenario& scenario) const;
};

/// Matches the rows of a CSV or XLSX price list with the scenario's catalog; docs/prices.md has the
/// columns. Throws InputError if the file is no price list.
PriceImport readPriceList(std::vector<Sheet> sheets, const Scenario& scenario);
PriceImport readPriceFile(const QString& path, const Scenario& scenario,
                          const FileReading& reading = {});

}  // namespace weft

#pragma once

#include "model/design/scenario.h"
#include "model/design/sent_quote.h"

namespace weft {

inline constexpr int mostVariants = 12;

/// What one variant has to itself. Scenario explains the members, here and in Project.
struct Variant {
  QString name;
  Settings settings;
  Design design;
  Layout layout;
  Drill drill;
  ImportedNames importedNames;
  std::optional<ImportReport> importReport;
  std::vector<Waiver> waivers;
  std::optional<Calibration> calibration;
  UnreadRecords unread;

  bool operator==(const Variant&) const = default;
};

/// What a project file holds. Its catalog is its own copy, so a later one never changes a quote.
struct Project {
  Settings shared;
  ModelShape model;
  Catalog catalog;
  std::vector<Variant> variants;  ///< never empty
  int baseline = 0;
  PriceList prices;
  QMap<QString, Drill> savedDrills;
  std::optional<RequestLog> requests;
  std::optional<OwnWorkload> ownWorkload;
  std::vector<MeasuredServing> measuredRuns;
  QByteArray logoPng;
  std::vector<SentQuote> sentQuotes;  ///< oldest first; no Scenario has them
  UnreadRecords unread;

  static Project of(const Scenario& only);

  [[nodiscard]] Scenario scenario(int variant) const;
  /// Leaves the designs of the others alone. Where a part may have changed, use storeAndResize().
  void store(int variant, const Scenario& scenario);
  /// The baseline for an empty name. Throws InputError, which lists the variants.
  [[nodiscard]] int variantNamed(const QString& name) const;

  bool operator==(const Project&) const = default;
};

}  // namespace weft

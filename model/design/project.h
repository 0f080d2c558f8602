#pragma once

#include "model/design/scenario.h"

namespace weft {

inline constexpr int mostVariants = 12;

struct Variant {
  QString name;
  Settings settings;
  Design design;
  Layout layout;
  Attachments attachments;

  bool operator==(const Variant&) const = default;
};

/// What a project file holds. Its catalog is its own copy, so a later one never changes a quote.
struct Project {
  Settings shared;
  ModelShape model;
  Catalog catalog;
  std::vector<Variant> variants;  ///< never empty
  int baseline = 0;
  Attachments attachments;

  static Project of(const Scenario& only);

  [[nodiscard]] Scenario scenario(int variant) const;
  void store(int variant, const Scenario& scenario);
  /// The baseline for an empty name. Throws InputError, which lists the variants.
  [[nodiscard]] int variantNamed(const QString& name) const;

  bool operator==(const Project&) const = default;
};

}  // namespace weft

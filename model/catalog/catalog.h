#pragma once

#include <memory>
#include <vector>

#include <QHash>

#include "model/catalog/part.h"

namespace weft {

/// A set of parts. Copies are cheap and share their parts, so a `const Part*` stays valid for as
/// long as any copy that holds the part lives.
class Catalog {
 public:
  /// The parts in resources/catalog.
  static const Catalog& shipped();

  /// Replaces any part with the same id.
  void add(Part part);
  void remove(const QString& id);

  [[nodiscard]] const Part* find(const QString& id) const;
  /// Throws InputError if the part is missing.
  [[nodiscard]] const Part& at(const QString& id) const;
  /// By id, model or full name, in any letter case. Throws InputError, which lists the models.
  [[nodiscard]] const Part& named(PartKind kind, const QString& name) const;
  [[nodiscard]] std::vector<const Part*> all() const;
  [[nodiscard]] std::vector<const Part*> ofKind(PartKind kind) const;

  /// Those who make switches, by name.
  [[nodiscard]] QStringList switchVendors() const;

  bool operator==(const Catalog& other) const;

 private:
  QList<std::shared_ptr<const Part>> parts_;
  QHash<QString, qsizetype> indexById_;
};

}  // namespace weft

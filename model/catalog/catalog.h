#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <QHash>

#include "model/catalog/part.h"

namespace weft {

/// The rules of counting that go with a catalog. A project keeps its own, and so its total, until
/// the user takes the new catalog.
enum class Edition {
  First,     ///< the cheapest media, in lengths that no vendor need sell; no cabinets or cords
  Ordering,  ///< real parts first, by ordering code, and the whole cluster
};
constexpr auto enumNames(Edition /*unused*/) {
  return std::array{"first", "ordering"};
}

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
  /// A priced part before one without a price, and a vendor's before a generic one. Null if none
  /// will do.
  [[nodiscard]] const Part* cheapest(PartKind kind,
                                     const std::function<bool(const Part&)>& willDo = {}) const;

  /// Those who make switches, by name.
  [[nodiscard]] QStringList switchVendors() const;

  [[nodiscard]] Edition edition() const { return edition_; }
  void setEdition(Edition edition) { edition_ = edition; }

  bool operator==(const Catalog& other) const;

 private:
  QList<std::shared_ptr<const Part>> parts_;
  QHash<QString, qsizetype> indexById_;
  Edition edition_ = Edition::Ordering;
};

}  // namespace weft

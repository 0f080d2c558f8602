#pragma once

#include "model/catalog/catalog.h"

namespace weft {

struct PartMatch {
  std::vector<const Part*> parts;  ///< one, unless the name is unknown or ambiguous
  std::optional<Metres> length;    ///< that followed the name, as in "MFP7E10, 7 m"
};

/// Finds parts by id, model, full name, the number that starts the model, or a line of the bill of
/// materials. Case and punctuation do not count, but nothing is matched for being merely similar.
class PartMatcher {
 public:
  explicit PartMatcher(const Catalog& catalog);

  /// A vendor, if given, must be the part's.
  [[nodiscard]] PartMatch match(const QString& name, const QString& vendor) const;

 private:
  [[nodiscard]] std::vector<const Part*> named(const QString& name, const QString& vendor) const;

  QHash<QString, std::vector<const Part*>> partsByName_;
};

}  // namespace weft

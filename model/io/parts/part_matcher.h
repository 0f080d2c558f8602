#pragma once

#include "model/catalog/catalog.h"

namespace weft {

struct PartMatch {
  std::vector<const Part*> parts;  ///< one, unless the name is unknown or ambiguous
  std::optional<Metres> length;    ///< that followed the name, as in "MFP7E10, 7 m"
  bool isByOrderingCode = false;   ///< a prefix or suffix of the name was read, not compared
};

/// Finds parts by id, model, full name, the number that starts the model, a line of the bill of
/// materials, or an ordering code. Case and punctuation do not count, but nothing is matched for
/// being merely similar.
class PartMatcher {
 public:
  explicit PartMatcher(const Catalog& catalog);

  /// A vendor, if given, must be the part's.
  [[nodiscard]] PartMatch match(const QString& name, const QString& vendor) const;

 private:
  void addCodesOf(const Part& part);
  [[nodiscard]] PartMatch byOrderingCode(const QString& code, const QString& vendor) const;
  [[nodiscard]] std::vector<const Part*> named(const QString& name, const QString& vendor) const;

  QHash<QString, std::vector<const Part*>> partsByName_;
  QHash<QString, PartMatch> matchesByCode_;
};

}  // namespace weft

#pragma once

#include "model/catalog/part.h"

/// Catalogs and blueprints are written in English, and are stored and matched so. These are for
/// people only.
namespace weft {

/// A part's name, the description of a bill's line, the basis of an estimate or a blueprint's note,
/// in the language of this thread. Text that Weft does not know stays as it is.
QString catalogText(const QString& english);

inline QString partTitle(const Part& part) {
  return catalogText(part.name());
}

}  // namespace weft

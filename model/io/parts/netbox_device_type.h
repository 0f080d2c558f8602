#pragma once

#include "model/catalog/catalog.h"

namespace weft {

struct ImportedPart {
  Part part;
  QStringList notes;  ///< what the file lacks, and what was assumed in its place
};

/// A device type of the NetBox library, as a switch, a GPU server or a storage node. `catalog`
/// knows the GPUs. Throws InputError.
ImportedPart parseNetBoxDeviceType(const QString& yaml, const QString& origin,
                                   const Catalog& catalog);
ImportedPart readNetBoxDeviceType(const QString& path, const Catalog& catalog);

}  // namespace weft

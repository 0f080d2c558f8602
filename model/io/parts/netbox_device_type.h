#pragma once

#include "model/catalog/catalog.h"
#include "model/io/sheets/reading.h"

namespace weft {

struct ImportedPart {
  Part part;
  QStringList notes;  ///< what the file lacks, and what was assumed in its place
};

/// A device type of the NetBox library, as a switch, a GPU server or a storage node. `catalog`
/// knows the GPUs. Throws InputError.
ImportedPart parseNetBoxDeviceType(const QString& yaml, const QString& origin,
                                   const Catalog& catalog, const FileReading& reading = {});
ImportedPart readNetBoxDeviceType(const QString& path, const Catalog& catalog,
                                  const FileReading& reading = {});

}  // namespace weft

#pragma once

#include <QString>

namespace weft {

/// Whether the archive reads to its end, each part closes the element that it opens, and the sheets
/// hold this many rows. libxlsxwriter ignores failed writes to its temporary files, and packs what
/// is left of them into a sound archive.
bool isWholeWorkbook(const QString& path, qint64 rows);

}  // namespace weft

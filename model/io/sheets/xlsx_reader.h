#pragma once

#include "model/io/sheets/sheet.h"

namespace weft {

inline bool isZipArchive(const QByteArray& bytes) {
  return bytes.startsWith("PK\x03\x04");
}

/// The visible worksheets. A formula gives its stored result, and a date ISO 8601 text. A cell
/// that is merged over several rows stands in each. Throws InputError.
std::vector<Sheet> parseXlsx(const QByteArray& bytes, const QString& origin,
                             const FileReading& reading = {});

}  // namespace weft

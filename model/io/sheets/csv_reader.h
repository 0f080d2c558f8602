#pragma once

#include "model/io/sheets/sheet.h"

namespace weft {

/// Text from decodeText(), separated by commas, semicolons, tabs or bars. Throws InputError.
Sheet parseCsv(QStringView text, const QString& origin, const FileReading& reading = {});

}  // namespace weft

#pragma once

#include "model/design/scenario.h"
#include "model/io/sheets/reading.h"

namespace weft {

/// A table or JSON Lines. Throws InputError.
RequestLog readRequestLog(const QString& path, const FileReading& reading = {});

/// Makes the log the project's requests.
void storeRequests(Scenario& scenario, const RequestLog& log);

}  // namespace weft

#pragma once

#include "model/design/scenario.h"

namespace weft {

/// Throws InputError.
RequestLog readRequestLog(const QString& path);

/// Makes the log the project's requests.
void storeRequests(Scenario& scenario, const RequestLog& log);

}  // namespace weft

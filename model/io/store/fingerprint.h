#pragma once

#include <QByteArray>

#include "model/design/scenario.h"

namespace weft {

/// A SHA-256 of all that the scenario would be saved as, but for its layout. It is the same in
/// every process.
QByteArray fingerprintOf(const Scenario& scenario);

}  // namespace weft

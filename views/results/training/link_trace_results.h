#pragma once

#include <QStringList>

#include "simengine/analysis/traffic/link_trace.h"

namespace weft {

/// Whose traffic crosses the link. Empty without a training job.
QStringList traceSentences(const LinkTrace& trace);

}  // namespace weft

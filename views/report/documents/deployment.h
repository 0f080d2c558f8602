#pragma once

#include "views/report/source.h"

namespace weft::report {

/// Each switch's routing and QoS, and a lab that starts them. Throws NotApplicable.
Exported deploymentFolder(const Source& source);

}  // namespace weft::report

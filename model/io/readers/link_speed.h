#pragma once

#include <optional>

#include <QString>

#include "model/core/quantity.h"

namespace weft {

/// "400G", "400 Gbit/s", "400GbE", "1,6T", "NDR", "4xHDR", "NDR200", "100gbase-x-qsfp28". A bare
/// number is in `unit`, which may be a column's heading. If that names none, it is in Gb/s below
/// 1,000 and at 1,600 and 3,200; above, in the first of Mb/s, kb/s and b/s that makes it a port's.
std::optional<BitRate> parseLinkSpeed(const QString& text, const QString& unit = {});

}  // namespace weft

#pragma once

#include <optional>

#include <QHash>
#include <QString>

#include "model/core/quantity.h"

namespace weft {

/// "400G", "400 Gbit/s", "400GbE", "1,6T", "NDR", "4xHDR", "NDR200", "100gbase-x-qsfp28",
/// "400G DR4", and of a breakout such as "2x400G" one leg. A bare
/// number is in `unit`, which may be a column's heading. If that names none, it is in Gb/s below
/// 1,000 and at 1,600 and 3,200; above, in the first of Mb/s, kb/s and b/s that makes it a port's.
std::optional<BitRate> parseLinkSpeed(const QString& text, const QString& unit = {});

/// Whether a heading such as "Speed (Mb/s)" gives a unit.
bool namesSpeedUnit(const QString& heading);

/// Parses each spelling once, since a file repeats a few of them on every line.
class LinkSpeeds {
 public:
  std::optional<BitRate> of(const QString& text, const QString& unit = {}) {
    auto found = known_.constFind(text);
    if (found == known_.cend()) found = known_.insert(text, parseLinkSpeed(text, unit));
    return *found;
  }

 private:
  QHash<QString, std::optional<BitRate>> known_;
};

}  // namespace weft

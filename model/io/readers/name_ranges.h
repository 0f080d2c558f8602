#pragma once

#include <optional>

#include <QStringList>

namespace weft {

/// Writes out a list in Slurm's form, such as "gpu[01-04,7],r[1-2]n[1-8]". Nothing if it is
/// malformed or stands for more than `most` names, which is found before they are made.
std::optional<QStringList> expandNameRanges(QStringView list, int most);

}  // namespace weft

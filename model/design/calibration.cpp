#include "model/design/calibration.h"

#include <QStringList>

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {

QString Calibration::describe() const {
  QStringList parts;
  for (const SettingChange& change : changes) {
    parts << Tr::tr("%1 from %2 to %3")
                 .arg(change.key, change.before.isEmpty() ? Tr::tr("its default") : change.before,
                      change.after);
  }
  return Tr::tr("%1. The prediction's mean error goes from %2 to %3.")
      .arg(parts.join(", "), formatPercent(errorBefore), formatPercent(errorAfter));
}

}  // namespace weft

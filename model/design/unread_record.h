#pragma once

#include <QJsonObject>
#include <QMap>

namespace weft {

/// Something in a project file that this version does not use. It is saved again as it came.
struct UnreadRecord {
  QJsonObject content;
  QString damage;  ///< the file, the place and the cause; empty if its key is merely unknown

  bool operator==(const UnreadRecord&) const = default;
};

/// By their keys in the file.
using UnreadRecords = QMap<QString, UnreadRecord>;

}  // namespace weft

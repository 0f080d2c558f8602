#pragma once

#include <QJsonObject>
#include <QMap>

namespace weft {

/// What a feature stores in a project besides settings, such as a price list or saved failure
/// drills: one JSON object under the feature's key. The feature reads it with a JsonReader, since
/// it may come from someone else. Variants share a key unless it starts with "variant.".
using Attachments = QMap<QString, QJsonObject>;

inline bool belongsToVariant(const QString& key) {
  return key.startsWith("variant.");
}

}  // namespace weft

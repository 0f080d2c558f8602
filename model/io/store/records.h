#pragma once

#include <QJsonObject>
#include <QMap>

#include "model/design/project.h"

/// What a project holds beside its settings, designs and parts, as its file and its JSON export
/// both store it.
namespace weft {

/// By their keys. A file calls them attachments.
using StoredRecords = QMap<QString, QJsonObject>;

/// Those that all variants share.
StoredRecords recordsOf(const Project& project);
StoredRecords recordsOf(const Variant& variant);

/// What is unknown or damaged goes to `unread`. Only a damaged price list throws InputError, since
/// every price would be wrong without it.
void readRecords(Project& project, const StoredRecords& records, const QString& path);
void readRecords(Variant& variant, const StoredRecords& records, const QString& path);

}  // namespace weft

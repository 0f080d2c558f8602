#pragma once

#include <optional>
#include <vector>

#include <QJsonObject>
#include <QMap>

namespace weft {

/// A vendor's design, as settings. They are rules, such as the servers on a leaf, so it has no
/// size.
struct Blueprint {
  QString id;  ///< its file's name without ".json"
  QString title;
  QString vendor;
  QString source;                   ///< the document that it follows
  QString note;                     ///< what was inferred or assumed
  QMap<QString, QString> settings;  ///< by key, in canonical form
  /// A server and its NIC, for a network that takes any. They apply where none was chosen.
  QMap<QString, QString> suggested;
  bool isUsers = false;
};

/// Where the user's own are kept. The environment's WEFT_BLUEPRINTS names another folder.
QString userBlueprintFolder();

/// Weft's and the user's, by id. A file of the user's takes the place of Weft's of the same name.
/// Files that cannot be read are left out, with a sentence for each in `faults`.
std::vector<Blueprint> blueprints(QStringList* faults = nullptr);

/// Nothing for an empty or unknown id, or a file that cannot be read.
std::optional<Blueprint> findBlueprint(const QString& id);
/// Throws InputError, which lists the blueprints or names the fault in the file.
Blueprint blueprintNamed(const QString& id);

/// Throws InputError, which names the file and the field.
Blueprint readBlueprint(const QString& path);
/// Into the user's folder, and returns the file's path. Throws InputError if the id is taken there.
QString addBlueprint(const Blueprint& blueprint);

}  // namespace weft

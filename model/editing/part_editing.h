#pragma once

#include "model/design/project.h"
#include "model/io/sheets/reading.h"

/// What the parts editor and `weft-cli parts` do. Every function throws InputError.
namespace weft {

enum class FieldType { Text, Number, YesNo, Countries };

/// One thing that can be said of a part.
struct PartField {
  QString key;  ///< its path in the part's JSON, such as "ports.0.cages"
  QString label;
  FieldType type = FieldType::Text;
  QStringList choices;
};

/// Those that the part's kind has.
std::vector<PartField> fieldsOf(const Part& part, const Catalog& catalog);
QString fieldText(const Part& part, const QString& key);
/// Empty text makes a number unknown.
Part withField(const Part& part, const Catalog& catalog, const QString& key, const QString& text);

/// A new part like this one, with an id that the catalog lacks.
Part copyOfPart(const Part& part, const Catalog& catalog);

/// Adds or replaces the part. If a sized design uses it, that is sized again.
void storePart(Scenario& scenario, const Part& part);
/// Only a part that Weft does not ship, and that nothing in the project uses.
void removePart(Project& project, const QString& id);

/// The parts of a NetBox device type (.yaml), or of a file in the form of resources/catalog
/// (.json). Returns what the user should know of each.
QStringList importParts(Scenario& scenario, const QString& path, const FileReading& reading = {});

}  // namespace weft

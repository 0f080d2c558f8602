#pragma once

#include <QMap>

#include "model/catalog/catalog.h"

/// Carrying the user's parts from one catalog to another. Two projects may each have another part
/// called own-1, so a part is known by its kind and name.
namespace weft {

/// Those that the user added, with the made-to-measure parts that they name.
Catalog ownPartsOf(const Catalog& catalog);

enum class SameName { Kept, Replaced };
/// Gives a new id to a part whose own is taken.
void addOwnParts(const Catalog& parts, Catalog& to, SameName sameName);

/// For each of the parts, its id in the other catalog, or empty text if it is not there.
QMap<QString, QString> idsOfOwnParts(const Catalog& parts, const Catalog& other);

}  // namespace weft

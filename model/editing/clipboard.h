#pragma once

#include "model/design/scenario.h"

/// Copy and paste, within a project or between two. What is copied is JSON, with its parts.
namespace weft {

/// The groups and notes among `ids`, and every bundle between those groups.
QByteArray copyItems(const Scenario& scenario, const std::vector<ItemId>& ids);
/// Adds the copies as drawn items, and returns their groups and notes. Throws InputError.
std::vector<ItemId> pasteItems(Scenario& scenario, const QByteArray& copied);

}  // namespace weft

#pragma once

#include "views/diagram/placed_group.h"

namespace weft {

/// Whether sizing named this group of a network other than compute. A name such as "oob-agg" means
/// nothing to a customer, so the overview shows the group whole, under plain words.
bool hasPlainName(const Group& group);

/// From the fullest to the shortest, each with the group's count.
QStringList plainNamesOf(const Group& group, const Design& design, const Catalog& catalog);

}  // namespace weft

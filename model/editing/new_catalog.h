#pragma once

#include "model/design/project.h"

namespace weft {

/// Replaces the parts that came with Weft by today's, with today's rules of counting, and sizes the
/// design again. The user's own parts stay, and so do the prices, draws, codes, lead times and
/// countries that they entered. Returns the hand edits that were lost. Throws InputError.
QStringList takeNewCatalog(Scenario& scenario);
/// The same for every variant, since they share the catalog.
QStringList takeNewCatalog(Project& project);

}  // namespace weft

#pragma once

#include "model/design/scenario.h"

/// Putting other parts into a design. Both functions throw InputError.
namespace weft {

/// Gives every switch, sized or drawn, the vendor's nearest model, and keeps the transport and the
/// servers. Returns a sentence for everything that had no match.
QStringList moveToVendor(Scenario& scenario, const QString& vendor);

/// `media` is a name from mediaClasses(), a module or cable of the catalog, or empty for automatic.
void chooseMedia(Scenario& scenario, const ItemId& bundle, const QString& media);

}  // namespace weft

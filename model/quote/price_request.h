#pragma once

#include "model/quote/quote.h"

namespace weft {

/// A workbook for a distributor, with the parts of every variant and phase and none of our prices.
/// Filled in, it is a price list that readPriceFile() takes. Throws InputError and Cancelled.
QByteArray priceRequest(const Project& project, const CancelToken& cancel = {},
                        const KnownInventory& known = {});

}  // namespace weft

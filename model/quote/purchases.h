#pragma once

#include "model/checks/growth.h"
#include "model/quote/quote.h"

namespace weft {

/// What a variant buys in each phase. Throws InputError and Cancelled.
std::vector<GrowthPhase> purchasesOf(const Project& project, int variant, const CancelToken& cancel,
                                     const KnownInventory& known);

/// A line for each ordering code, in groups by the kind of goods. Nothing is numbered yet.
std::vector<QuoteGroup> quoteGroupsOf(const Bom& purchases, bool holdsServers);
/// The user's own lines that are only offered.
QuoteGroup optionalLinesOf(const Scenario& scenario);

}  // namespace weft

#pragma once

#include "model/checks/growth.h"
#include "model/quote/quote.h"

namespace weft {

/// What a variant buys in each phase. Throws InputError and Cancelled.
std::vector<GrowthPhase> purchasesOf(const Project& project, int variant, const CancelToken& cancel,
                                     const KnownInventory& known);

/// `name`, with what else a buyer must know of the part.
QString describedGoods(const Part& part, const QString& name);

/// A line for each ordering code, in groups by the kind of goods. Nothing is numbered yet.
std::vector<QuoteGroup> quoteGroupsOf(const Bom& purchases, const Scenario& scenario);
/// The user's own lines that are only offered.
QuoteGroup optionalLinesOf(const Scenario& scenario);

}  // namespace weft

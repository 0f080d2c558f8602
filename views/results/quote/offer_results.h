#pragma once

#include "model/quote/quote.h"
#include "views/results/section.h"

/// The parts of a quote, in the order in which they are printed. One with nothing to say is empty.
namespace weft {

/// The groups of goods, or the phases, down to the tax. The total is not in it.
Table offerSummary(const Quote& quote);
Section offerChanges(const Quote& quote);
/// What each option and alternative comes to.
Section offerOptions(const Quote& quote);
Section offerLines(const Quote& quote);
/// The lines of the phases that are not in the total.
Section laterLines(const Quote& quote);

/// All of it for programs.
Section offerFields(const Quote& quote);

}  // namespace weft

#pragma once

#include "model/quote/quote.h"

namespace weft {

/// Sets the quote's revision, and what has changed since the one before. Returns the sent quote
/// that it is the same as, if the last one of its number is. A date counts if the user stated it.
const SentQuote* placeAmongSent(Quote& quote, const std::vector<SentQuote>& sent,
                                bool isDateStated);

/// Keeps the quote in the project, unless it is there already.
void markAsSent(Project& project, const Quote& quote);
/// Takes back the last mark. Throws InputError if there is none.
void markAsUnsent(Project& project);

}  // namespace weft

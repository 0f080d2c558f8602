#pragma once

#include "model/core/json_reader.h"
#include "model/design/sent_quote.h"

namespace weft {

QJsonObject toJson(const std::vector<SentQuote>& quotes);
/// Throws InputError.
std::vector<SentQuote> sentQuotesFromJson(const JsonReader& json);

}  // namespace weft

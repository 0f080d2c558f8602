#pragma once

#include "model/quote/quote.h"
#include "views/report/source.h"

/// These throw InputError and Cancelled. There is no internal copy of any of them.
namespace weft::report {

Quote quoteOf(const Source& source);
/// For the user. It runs the acceptance tests, unless their results are known.
QStringList pointsBeforeSending(const Quote& quote, const Source& source);

Exported quotePdf(const Source& source, const QString& unused);
Exported quoteXlsx(const Source& source, const QString& unused);
Exported priceRequestXlsx(const Source& source, const QString& unused);

}  // namespace weft::report

#pragma once

#include "views/report/source.h"

/// What the user should hear before a document goes out. None of it is for the customer, so it is
/// in the window's language. These throw InputError and Cancelled.
namespace weft::report {

/// A sentence for each design that the quote offers and the decision would rule out.
QStringList ruledOutInQuote(const Source& source);
/// For a document of this format, other than the quote.
QStringList cautionsFor(const QString& format, const Source& source);

}  // namespace weft::report

#pragma once

#include "model/core/settings/report_settings.h"
#include "model/quote/quote.h"
#include "views/drawing/drawing.h"

namespace weft::report {

/// For the PDF and for the window. Throws InputError if the logo is damaged.
std::vector<Drawing> quotePages(const Quote& quote, Paper paper);

}  // namespace weft::report

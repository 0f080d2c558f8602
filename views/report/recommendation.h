#pragma once

#include "simengine/analysis/compare/offer.h"
#include "views/report/source.h"
#include "views/report/writers/report_content.h"

namespace weft::report {

/// Without their section, the other variants are not the reader's to know of.
bool showsOptions(const Source& source);

/// Whether the variant that a document describes may be ordered.
struct DesignVerdict {
  Standing standing = Standing::Sound;
  QString text;
};
DesignVerdict verdictOnDesign(const Source& source);

/// What the results and findings support, or else the author's own words and whatever fails.
Callout recommendationFor(const Source& source);
/// The same for a page that is about all variants alike.
Callout recommendationAmongVariants(const Source& source);

}  // namespace weft::report

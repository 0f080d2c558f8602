#pragma once

#include "views/document/document.h"
#include "views/report/documents/documents.h"

namespace weft {

struct ExportRequest {
  const report::DocumentFormat* format = nullptr;  ///< null for every document
  Audience audience = Audience::Customer;
  QString figure;
};

/// The shown variant, with the figures that the window already has. Any one thread may use it.
report::Source sourceOf(const Document& document, Audience audience);

/// Asks where to, then exports in the background with progress that can be cancelled.
void askAndExport(Document& document, QWidget* parent, const ExportRequest& request);

}  // namespace weft

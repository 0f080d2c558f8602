#pragma once

#include "model/core/cancel.h"
#include "model/design/project.h"
#include "views/results/section.h"

namespace weft {

/// What taking the new catalog does to a project.
struct CatalogUpdate {
  Project project;    ///< afterwards
  QStringList notes;  ///< each variant's totals, and the hand edits that are lost
  Table totals;
  Table lines;  ///< of the bills, where they differ

  [[nodiscard]] Section section() const;
};

/// Throws InputError, and Cancelled.
CatalogUpdate catalogUpdateOf(const Project& project, const CancelToken& cancel = {});

}  // namespace weft

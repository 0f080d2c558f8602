#pragma once

#include "model/design/scenario.h"
#include "model/io/readers/cable_plan.h"

namespace weft {

/// What was found, skipped and guessed when a variant was imported. It is stored with the variant.
struct ImportReport {
  QString fileName;
  std::vector<Remark> remarks;
};

void storeImportReport(Scenario& scenario, const CablePlan& plan);
/// Throws InputError if what is stored is damaged.
std::optional<ImportReport> importReportOf(const Scenario& scenario);

/// At most `most` of each code; a closing remark counts the rest.
std::vector<Remark> abridged(const std::vector<Remark>& remarks, int most);

}  // namespace weft

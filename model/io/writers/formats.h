#pragma once

#include "model/io/writers/exported.h"

namespace weft {

/// A format that needs no simulation and no drawing. views/report/documents has them all.
struct ExportFormat {
  const char* name;      ///< for --as
  const char* fileName;  ///< a folder's ends in a slash
  const char* title;     ///< untranslated
  Exported (*make)(const ExportInput&);

  /// The customer's copy of a lone scenario.
  [[nodiscard]] QByteArray write(const Scenario& scenario, const Inventory& inventory) const {
    return make({Project::of(scenario), scenario, inventory}).bytes;
  }
};

const std::vector<ExportFormat>& exportFormats();
/// By `name`, or if that is empty by the path's extension. Throws InputError.
const ExportFormat& exportFormatFor(const QString& path, const QString& name = {});

}  // namespace weft

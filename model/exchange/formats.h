#pragma once

#include "model/project/inventory.h"

namespace weft {

/// The window's Export menu and `weft-cli export` both list these.
struct ExportFormat {
  QString name;  ///< for --as
  QString extension;
  QString title;
  QByteArray (*write)(const Scenario&, const Inventory&);
};

const std::vector<ExportFormat>& exportFormats();
/// By `name`, or if that is empty by the path's extension. Throws InputError.
const ExportFormat& exportFormatFor(const QString& path, const QString& name = {});

}  // namespace weft

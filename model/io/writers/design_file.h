#pragma once

#include "model/io/writers/exported.h"

/// A whole project as JSON, with sorted keys and a value on each line, so that it can be diffed.
namespace weft {

/// In the customer's copy every part is listed at its selling price, with no discount or margin.
Exported designJson(const ExportInput& input);

/// Whether the file starts as one of these does.
bool isDesignJson(const QString& path);
/// Throws InputError.
Project readDesignJson(const QString& path);

}  // namespace weft

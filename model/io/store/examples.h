#pragma once

#include "model/design/project.h"
#include "model/io/sheets/reading.h"

namespace weft {

QStringList exampleNames();

/// What all its variants start from. These throw InputError for an unknown name.
std::vector<Assignment> exampleSettings(const QString& name);
/// `changes` apply to every variant.
Project exampleProject(const QString& name, const std::vector<Assignment>& changes = {},
                       const ReadingSource& files = {});

}  // namespace weft

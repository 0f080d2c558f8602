#pragma once

#include "model/design/project.h"

namespace weft {

QStringList exampleNames();

/// What all its variants start from. These throw InputError for an unknown name.
std::vector<Assignment> exampleSettings(const QString& name);
/// `changes` apply to every variant.
Project exampleProject(const QString& name, const std::vector<Assignment>& changes = {});

}  // namespace weft

#pragma once

#include "model/project/project.h"

namespace weft {

/// The lists of settings in resources/examples.
QStringList exampleNames();
/// Throws InputError, which lists the examples.
std::vector<Assignment> exampleSettings(const QString& name);

}  // namespace weft

#pragma once

#include "model/design/project.h"

/// What the rest of Weft takes for granted in a project, checked for whatever comes from a file.
/// Both throw InputError.
namespace weft {

/// Sizing finds generic parts by id, so they must keep their kind and their banks of ports.
void requireSoundPart(const Part& part);
void requireSoundProject(const Project& project, const QString& path);

}  // namespace weft

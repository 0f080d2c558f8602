#pragma once

#include "model/design/project.h"

/// A project is one SQLite file; docs/formats.md has its tables. Both functions throw InputError.
namespace weft {

inline constexpr int projectApplicationId = 0x57454654;  // "WEFT"
inline constexpr int projectFormatVersion = 2;

/// Never changes or creates the file.
Project loadProject(const QString& path);
/// Reads back what it wrote, and only then replaces the file, in one step. So what is saved opens,
/// and a failed save leaves the earlier project whole.
void saveProject(const Project& project, const QString& path);

/// For a path that something else is about to be written to. Throws InputError.
void requireNoProjectAt(const QString& path);

}  // namespace weft

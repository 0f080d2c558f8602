#pragma once

#include <array>
#include <span>

#include "model/design/project.h"
#include "model/io/store/database.h"

namespace weft {

/// Takes a database from one format version to the next. The first starts from version 1.
using Migration = void (*)(Database&);

/// Version 2 says by which rules its catalog is counted, which an earlier Weft would ignore.
inline void markFirstEdition(Database& database) {
  database.run(R"(INSERT OR IGNORE INTO documents VALUES ('catalog', '{"edition":"first"}'))");
}

/// To change the format, add a step here, raise projectFormatVersion, and keep a project of the
/// earlier version among the tests' files.
inline constexpr std::array<Migration, 1> releasedMigrations{markFirstEdition};

/// From a database in the current format. Errors name `path`.
Project readProject(Database& database, const QString& path);

/// Reads the format that follows the last step. An older file is migrated in a scratch copy, so it
/// stays as it is until the user saves.
Project loadProject(const QString& path, std::span<const Migration> steps);

}  // namespace weft

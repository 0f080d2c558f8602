#pragma once

#include "model/core/error.h"
#include "model/core/files.h"
#include "model/design/project.h"
#include "model/physical/bom/inventory.h"

namespace weft {

/// A name that a format cannot hold, and what stands in its place.
struct Rename {
  QString name;
  QString written;

  bool operator==(const Rename&) const = default;
};

/// A file's content, and what its reader should be told.
struct Exported {
  QByteArray bytes;
  std::vector<Rename> renames;
  QStringList notes;                ///< what the format simplifies or leaves out
  std::vector<FileContent> folder;  ///< in place of `bytes`, with paths inside the folder
};

/// This design can have no document of the kind. A full set goes on without it.
class NotApplicable : public InputError {
 public:
  using InputError::InputError;
};

/// Only the internal copy shows buying prices, discounts and margin.
enum class Audience { Customer, Internal };

struct ExportInput {
  const Project& project;
  const Scenario& scenario;  ///< of the chosen variant
  const Inventory& inventory;
  Audience audience = Audience::Customer;
};

}  // namespace weft

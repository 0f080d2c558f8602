#pragma once

#include "model/core/error.h"
#include "model/design/project.h"

namespace weft {

/// Something else wrote the file after it was opened here.
class ChangedElsewhere : public InputError {
 public:
  using InputError::InputError;
};

/// A project file together with what it held when this program last read or wrote it, so that two
/// windows never overwrite each other unawares.
class WatchedFile {
 public:
  WatchedFile() = default;
  /// Takes the file as it is now as known, so call it before reading the project.
  explicit WatchedFile(QString path);

  [[nodiscard]] const QString& path() const { return path_; }
  /// Throws ChangedElsewhere or InputError, and then leaves the file as it was.
  void save(const Project& project);

 private:
  QString path_;
  QByteArray digest_;
};

}  // namespace weft

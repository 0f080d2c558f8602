#pragma once

#include <mutex>

#include <QDateTime>
#include <QLockFile>

#include "model/core/cancel.h"
#include "model/design/project.h"

namespace weft {

/// A copy of unsaved work that outlives a crash. A lock marks it as in use while its owner runs.
class Autosave {
 public:
  explicit Autosave(const QString& folder);
  /// The newest copy in the folder whose owner has died, now owned by the caller; or null.
  static std::shared_ptr<Autosave> adoptOrphan(const QString& folder);

  /// Safe on any thread. Does nothing once cancelled. Throws InputError.
  void write(const Project& project, const QString& origin, const CancelToken& cancel = {});
  void discard();

  /// The project, and the path of its own file if it had one. Throws InputError.
  [[nodiscard]] std::pair<Project, QString> read() const;
  [[nodiscard]] QDateTime writtenAt() const;
  [[nodiscard]] const QString& path() const { return path_; }

 private:
  Autosave(const QString& folder, const QString& name);

  QString path_;
  QLockFile lock_;
  std::mutex writing_;
};

}  // namespace weft

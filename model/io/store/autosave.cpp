#include "model/io/store/autosave.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QUuid>

#include "model/io/store/lock.h"
#include "model/io/store/project_file.h"

namespace weft {
namespace {

/// Copies that a released Weft left behind have this key too.
constexpr auto originKey = "recovery";

}  // namespace

Autosave::Autosave(const QString& folder)
    : Autosave(folder, QUuid::createUuid().toString(QUuid::Id128) + ".weft") {}

Autosave::Autosave(const QString& folder, const QString& name)
    : path_(QDir(folder).filePath(name)), lock_(path_ + ".lock") {
  QDir().mkpath(folder);
  lock_.setStaleLockTime(0);
  takeLock(lock_);
}

std::shared_ptr<Autosave> Autosave::adoptOrphan(const QString& folder) {
  for (const QString& name : QDir(folder).entryList({"*.weft"}, QDir::Files, QDir::Time)) {
    std::shared_ptr<Autosave> copy(new Autosave(folder, name));
    if (copy->lock_.isLocked()) return copy;
  }
  return nullptr;
}

void Autosave::write(const Project& project, const QString& origin, const CancelToken& cancel) {
  Project marked = project;
  marked.unread[originKey].content = {{"origin", origin}};
  const std::scoped_lock held(writing_);
  if (cancel.isCancelled()) return;
  // The disk may have been full when the window opened.
  if (!lock_.isLocked() && QDir().mkpath(QFileInfo(path_).path())) takeLock(lock_);
  saveProject(marked, path_);
}

void Autosave::discard() {
  const std::scoped_lock held(writing_);
  QFile::remove(path_);
}

std::pair<Project, QString> Autosave::read() const {
  Project project = loadProject(path_);
  QString origin = project.unread.take(originKey).content.value("origin").toString();
  return {std::move(project), std::move(origin)};
}

QDateTime Autosave::writtenAt() const {
  return QFileInfo(path_).lastModified();
}

}  // namespace weft

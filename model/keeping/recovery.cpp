#include "model/keeping/recovery.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QUuid>

#include "model/store/project_file.h"

namespace weft {
namespace {

constexpr auto originKey = "recovery";

}  // namespace

RecoveryCopy::RecoveryCopy(const QString& folder)
    : RecoveryCopy(folder, QUuid::createUuid().toString(QUuid::Id128) + ".weft") {}

RecoveryCopy::RecoveryCopy(const QString& folder, const QString& name)
    : path_(QDir(folder).filePath(name)), lock_(path_ + ".lock") {
  QDir().mkpath(folder);
  lock_.setStaleLockTime(0);
  lock_.tryLock();
}

std::shared_ptr<RecoveryCopy> RecoveryCopy::adoptOrphan(const QString& folder) {
  for (const QString& name : QDir(folder).entryList({"*.weft"}, QDir::Files, QDir::Time)) {
    std::shared_ptr<RecoveryCopy> copy(new RecoveryCopy(folder, name));
    if (copy->lock_.isLocked()) return copy;
  }
  return nullptr;
}

void RecoveryCopy::write(const Project& project, const QString& origin, const CancelToken& cancel) {
  Project marked = project;
  marked.attachments[originKey] = {{"origin", origin}};
  const std::scoped_lock held(writing_);
  if (!cancel.isCancelled()) saveProject(marked, path_);
}

void RecoveryCopy::discard() {
  const std::scoped_lock held(writing_);
  QFile::remove(path_);
}

std::pair<Project, QString> RecoveryCopy::read() const {
  Project project = loadProject(path_);
  QString origin = project.attachments.take(originKey).value("origin").toString();
  return {std::move(project), std::move(origin)};
}

QDateTime RecoveryCopy::writtenAt() const {
  return QFileInfo(path_).lastModified();
}

}  // namespace weft

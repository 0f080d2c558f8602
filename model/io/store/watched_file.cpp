#include "model/io/store/watched_file.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QLockFile>

#include "model/core/tr.h"
#include "model/io/store/lock.h"
#include "model/io/store/project_file.h"

namespace weft {
namespace {

/// Empty for a file that is absent.
QByteArray digestOf(const QString& path) {
  constexpr qint64 mostBytesRead = 1 << 28;
  QFile file(path);
  if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) return {};
  return QCryptographicHash::hash(file.read(std::min(file.size(), mostBytesRead)),
                                  QCryptographicHash::Sha256);
}

}  // namespace

WatchedFile::WatchedFile(QString path) : path_(std::move(path)), digest_(digestOf(path_)) {}

void WatchedFile::save(const Project& project) {
  constexpr int lockWaitMilliseconds = 2000;
  // Where no lock can be made, the save itself fails with the better message.
  QLockFile lock(path_ + ".lock");
  if (!takeLock(lock, lockWaitMilliseconds) && lock.error() == QLockFile::LockFailedError)
    throw InputError(Tr::tr("Another program is saving %1 just now.").arg(path_));
  if (const QByteArray now = digestOf(path_); !now.isEmpty() && now != digest_)
    throw ChangedElsewhere(
        Tr::tr("%1 was changed by another window or program after it was opened here.").arg(path_));
  saveProject(project, path_);
  digest_ = digestOf(path_);
}

}  // namespace weft

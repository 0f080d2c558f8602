#include "model/io/store/lock.h"

#include <algorithm>

#include <QFile>

namespace weft {
namespace {

/// A living owner also holds the system's lock on the file, and then Qt leaves it alone.
void removeNamelessLock(const QString& path) {
  QLockFile left(path);
  qint64 owner = 0;
  if (QFile::exists(path) && !left.getLockInfo(&owner, nullptr, nullptr))
    left.removeStaleLockFile();
}

}  // namespace

bool takeLock(QLockFile& lock, int waitMilliseconds) {
  constexpr int millisecondsToWriteAName = 100;
  if (lock.tryLock(std::min(waitMilliseconds, millisecondsToWriteAName))) return true;
  removeNamelessLock(lock.fileName());
  removeNamelessLock(lock.fileName() + ".rmlock");  // Qt's own, while it removes a stale lock
  return lock.tryLock(waitMilliseconds);
}

}  // namespace weft
